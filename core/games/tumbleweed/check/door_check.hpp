#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/games/tumbleweed/check/door_tree.hpp"

namespace gadgetry::tumbleweed {

/// Refuses (see `guarded`) a proof that is wrong, and when the budget is spent.
void checkDoorTree(const Board& board, const DoorTree& tree, Budget& budget);

}  // namespace gadgetry::tumbleweed
