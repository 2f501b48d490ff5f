#pragma once

#include "core/games/snowman/solver/zone_outlines.hpp"

namespace gadgetry::snowman {

/// Looks for a proof that a level is unsolvable, by composing the outlines of its zones. They give
/// the player more than the rules do, so a failure proves nothing. Refuses (see `guarded`) when the
/// budget is spent.
std::optional<ZoneProof> refuteByZones(const FloorPlan& plan, Budget& budget);

}  // namespace gadgetry::snowman
