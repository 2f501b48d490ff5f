#pragma once

#include <vector>

#include "core/base/budget.hpp"
#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

/// For each fixture, the doors whose state cannot matter to an avatar standing on it, because
/// every way from there to the door crosses a plate, or needs a press of a button, that sets the
/// door anew. States that differ only in such doors have the same futures at the same costs.
///
/// This is a compiler's liveness analysis. It costs doors times cells, so on a huge maze it
/// returns nothing, and the search goes without.
std::vector<Flags> findDeadDoors(const MazeRules& rules, Budget& budget);

}  // namespace gadgetry::maze
