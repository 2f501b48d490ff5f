#pragma once

#include <functional>
#include <string>

#include "core/game/abilities.hpp"

namespace gadgetry {

/// For a puzzle that is unsolvable after `line`: the number, from 1, of the move that made it so,
/// or 0 if it was so at the start. Nothing if the budget runs out.
std::optional<int> findLosingMove(const Game& game, const Board& start, const Line& line,
                                  Budget& budget);

/// Solves the position after each move on offer, and reports each as it is settled. The moves share
/// the time in growing slices, so a hard one does not hold up the easy ones.
void markMoves(const Game& game, const Board& board, Budget& budget, const MoveMarked& marked);

/// The number of move sequences of that length from a board ("perft"), unless the budget runs out.
Result<std::optional<std::uint64_t>> countSequences(const Game& game, const Board& board, int depth,
                                                    Budget& budget);

}  // namespace gadgetry
