#pragma once

#include "core/explain/explanation.hpp"

namespace gadgetry {

/// The verdict, and then the solution or the strategy in the words of the position's own game.
/// There is room for three more lines. Refuses (see `guarded`) when the budget is spent.
std::vector<ExplanationLine> linesInGamesTerms(const SolvedPosition& position, Budget& budget);

}  // namespace gadgetry
