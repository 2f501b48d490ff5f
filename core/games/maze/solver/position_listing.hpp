#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::maze {

/// The certificate of an unsolvable maze, or none if this finds a way out. Refuses (see `guarded`)
/// one that is too large, and when the budget is spent.
Certificate listMazePositions(const Board& board, Budget& budget);

}  // namespace gadgetry::maze
