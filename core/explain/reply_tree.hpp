#pragma once

#include "core/explain/explanation.hpp"

namespace gadgetry {

/// A certificate of a win in a game for two, as at most nine lines. The loser's most testing move
/// comes first, moves that get the same answer are one line, and so is a run of forced moves.
/// "Wins in N" counts the winner's moves in the longest play of this strategy; another may be
/// quicker. Refuses (see `guarded`) when the budget is spent.
std::vector<ExplanationLine> replyTreeOf(const SolvedPosition& position, Budget& budget);

}  // namespace gadgetry
