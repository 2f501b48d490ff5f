#pragma once

#include <functional>
#include <string>

#include "core/game/game.hpp"

namespace gadgetry {

using MoveMarked = std::function<void(const std::string& move, Outcome outcome)>;

/// Solves the position after each legal move and reports each as it is settled. The moves share
/// the time in growing slices, so a hard one does not hold up the easy ones.
void markMoves(const Game& game, const Board& board, Budget& budget, const MoveMarked& marked);

/// For a puzzle that is unsolvable after `line`: the number, from 1, of the move that made it so,
/// or 0 if it was so at the start. Nothing if the budget runs out.
std::optional<int> findLosingMove(const Game& game, const Board& start, const Line& line,
                                  Budget& budget);

}  // namespace gadgetry
