#pragma once

#include "core/games/tron/rules/physics.hpp"

namespace gadgetry::tron {

/// Searches the rides from room to room of the level's FloorPlan, and credits each with every cell
/// of the rooms that it enters.
///
/// A ride that promises to outlast the opponents is tried under the real rules. If the plan is
/// sealed and no ride lasts until the first crash, the level is lost. Nothing comes back in any
/// other case.
std::optional<Verdict> searchRooms(const TronPhysics& level, SolveOptions options, Budget& budget);

}  // namespace gadgetry::tron
