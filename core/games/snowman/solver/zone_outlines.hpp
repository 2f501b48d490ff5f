#pragma once

#include "core/base/budget.hpp"
#include "core/games/snowman/check/zone_proof.hpp"
#include "core/games/snowman/solver/zone_summary.hpp"

namespace gadgetry::snowman {

/// The zones and outlines of a proof. Each shape of zone is summarised once, however it is turned.
/// If one cannot be finished at all, it is the only one. Nothing if a zone has too many layouts.
/// Refuses (see `guarded`) when the budget is spent.
std::optional<ZoneProof> outlineZones(const FloorPlan& plan, Budget& budget);

}  // namespace gadgetry::snowman
