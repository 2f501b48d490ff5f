#pragma once

#include "core/explain/explanation.hpp"

namespace gadgetry {

/// Cuts a solution of a formula's puzzle where the guide reads new values from the board, and gives
/// a line for each assignment with which it passes the clauses. Past `most` lines, the last stands
/// for the rest. None if the moves do not solve the puzzle, or cannot be read so. Refuses (see
/// `guarded`) when the budget is spent.
std::vector<ExplanationLine> chaptersOf(const std::shared_ptr<const Chain>& chain,
                                        const Line& solution, int most, Budget& budget);

}  // namespace gadgetry
