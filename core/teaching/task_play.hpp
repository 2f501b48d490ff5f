#pragma once

#include "core/teaching/lesson.hpp"

/// How a task's board is played. All of these refuse (see `guarded`) when the budget is spent.
namespace gadgetry {

/// A match from the position that the document's play has reached.
std::unique_ptr<Match> matchOfTask(const Document& set);

/// By search. It refuses rather than answer Open.
Outcome provedOutcome(const Game& game, const Board& board, Budget& budget);

/// Whether the side has won, or can force that with so many more moves of its own. It tries every
/// move, and so can say no where a search for a win of any length would never end.
bool winsWithin(Match& match, Side side, int moves, Budget& budget);

/// Whether the move ends the game with a loss for its side, though another would not.
bool givesGameAway(Match& match, const std::string& move);

/// The move of the student's opponent: the best that a short search finds, and never one that gives
/// the game away. The game must be open.
std::string defenceIn(const Game& game, Match& match, Budget& budget);

/// Moves that do a task of playing: the one move, or a whole win against `defenceIn`. It refuses,
/// with the reason, a task that cannot be done.
Line solutionOf(const LessonPage& page, const Document& set, Budget& budget);

}  // namespace gadgetry
