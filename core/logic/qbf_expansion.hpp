#pragma once

#include <optional>

#include "core/base/budget.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry {

/// Who wins, and a play in which the winner makes no mistake.
struct QbfPlay {
    Quantifier winner = Quantifier::Exists;
    /// For the variables of `toCnf(formula)`.
    Assignment values;
};

/// Whether this is a prenex circuit whose last universal block is small enough to multiply out.
bool isWorthExpanding(const Formula& formula);

/// Decides such a circuit by replacing that block with a copy of the matrix for each of its values.
/// Circuits that encode games use it for "at every cell", which abstraction would otherwise
/// learn cell by cell, anew for each line of play. The price is that no strategy comes out.
std::optional<QbfPlay> solveByExpansion(const Formula& formula, Budget& budget);

}  // namespace gadgetry
