#pragma once

#include <optional>

#include "core/base/budget.hpp"
#include "core/logic/qbf/rewriting.hpp"

namespace gadgetry {

struct QbfAnswer {
    /// Without rewrites, its strategy is one for the formula as it was given.
    qbf::Derivation proof;
    /// If the winner owns the first block: the variables of it to set true.
    std::vector<Variable> firstMove;

    Quantifier winner() const { return proof.strategy.player; }
};

/// Decides a prenex CNF, unless the budget runs out. A formula that is not decided at once is
/// preprocessed, and then several searches take turns.
std::optional<QbfAnswer> solveQbf(const Formula& formula, Budget& budget);

/// Adds to `given` a play in which the winner makes no mistake, and the loser sets everything true.
/// After rewrites each further move of the winner takes a search, so the play ends where the
/// budget does. It always has the first block.
Assignment bestPlay(const Formula& formula, const QbfAnswer& answer, Assignment given,
                    Budget& budget);

}  // namespace gadgetry
