#pragma once

#include <vector>

#include "core/game/game.hpp"

/// Games that exist only to show that the interfaces carry what no shipped game needs yet.
namespace gadgetry::test {

/// Two players on a hex board, each of whom wins by stepping onto the other. Positions repeat,
/// and endless play is a draw.
const Game& chase();

/// The same with a limit on the number of moves, which makes draws in a game without repeats.
const Game& timedChase();

/// A puzzle with a clock: cross a row of gates, each shut on one tick in three. Waiting is a move.
const Game& gates();

/// The registered games and these.
std::vector<const Game*> everyGame();

}  // namespace gadgetry::test
