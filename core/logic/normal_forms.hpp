#pragma once

#include <vector>

#include "core/logic/formula.hpp"

/// Conversions that keep a formula's truth and its variables' numbers. Each refuses (see `guarded`)
/// when its result would pass a limit.
namespace gadgetry {

/// Moves every quantifier to the front, renaming variables that would clash.
Formula toPrenex(const Formula& formula);

/// Multiplies small parts out and names large ones with new existential variables, so the size
/// stays linear. Saved QBF certificates mention those variables, so changing this conversion
/// needs a new certificate kind.
Formula toCnf(const Formula& formula);

/// The dual of toCnf: an or of ands, with new universal variables.
Formula toDnf(const Formula& formula);
bool isDnf(const Formula& formula);

/// What is left of a CNF once some variables have values. Its truth is that of the position.
Formula restricted(const Formula& formula, const Assignment& given);

struct NarrowedFormula {
    Formula formula;
    /// For each clause, the clause that it is part of.
    std::vector<int> wholeClause;
};

/// Splits each clause of a CNF into clauses of at most three literals.
NarrowedFormula toWidthThree(const Formula& formula);

/// Pads the prefix with unused variables until it reads ∃∀∃…∃.
Formula toAlternating(const Formula& formula);

}  // namespace gadgetry
