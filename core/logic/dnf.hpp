#pragma once

#include "core/logic/formula.hpp"

namespace gadgetry {

/// A conjunction of literals.
using Term = std::vector<Literal>;
using Terms = std::vector<Term>;

/// The terms of a matrix that is an or of ands, however it is stored; nothing for any other.
std::optional<Terms> termsOf(const Formula& formula);

/// The formula with an or of these terms for its matrix.
Formula withTerms(Formula formula, const Terms& terms);

/// Every literal negated: the terms of a CNF's negation, or the clauses of a DNF's.
Terms negatedRows(Terms rows);

/// Each literal once, in the order of first occurrence.
Term withoutRepeats(const Term& term);

/// The same matrix as few terms and with no new variable, read off its truth table. Nothing unless
/// it is prenex and small.
std::optional<Formula> toTabledDnf(const Formula& formula);

/// From a CNF, by Tseitin's naming turned round: a new innermost universal variable for each clause
/// claims that the clause is false. The result is true if no claim is made, or a made one is wrong.
Formula toClaimedDnf(const Formula& formula);

/// Puts an unused variable between any two neighbours of the prefix that have the same quantifier.
Formula withPaddedPrefix(const Formula& formula);

}  // namespace gadgetry
