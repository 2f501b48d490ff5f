#pragma once

#include <functional>
#include <string>

#include "core/game/game.hpp"

namespace gadgetry {

/// For a puzzle that is unsolvable after `line`: the number, from 1, of the move that made it so,
/// or 0 if it was so at the start. Nothing if the budget runs out.
std::optional<int> findLosingMove(const Game& game, const Board& start, const Line& line,
                                  Budget& budget);

/// The number of move sequences of that length from a board ("perft"), unless the budget runs out.
Result<std::optional<std::uint64_t>> countSequences(const Game& game, const Board& board, int depth,
                                                    Budget& budget);

}  // namespace gadgetry
