#pragma once

#include <functional>

#include "core/base/budget.hpp"
#include "core/logic/formula.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry::spiders {

/// The values that a restricted player gives to the variables of a prenex DNF (Metatheorem 7).
///
/// The player may think for any time before the game, and makes two tables then: the values of the
/// first block, and for the attacker the variables that are copies of one another. In the game, a
/// value takes only unit propagation. That is enough for the attacker's last block: once the tables
/// carry values across crossovers and round rings, claims and links form a tree, and the sides of a
/// crossover force its corners.
class ShortValues {
public:
    /// Refuses (see `guarded`) when the budget is spent.
    ShortValues(const Formula& dnf, Side side, Budget& budget);

    /// Whether the formula is this side's.
    bool wins() const { return wins_; }

    const std::vector<Literal>& firstBlock() const { return firstBlock_; }

    /// For one of this side's places in the prefix. `chosen` tells the other side's earlier values.
    bool valueAt(int place, const std::function<bool(int)>& chosen) const;

private:
    void tableFirstBlock(const Formula& dnf, Side side, Budget& budget);
    void tableCopies(Budget& budget);
    bool occurs(Variable variable) const;
    bool forcesATrueTerm(Assignment values) const;

    std::vector<Binding> prefix_;
    int variables_;
    /// They say that every term is false, and that copies agree.
    Cnf clauses_;
    std::vector<Literal> firstBlock_;
    bool wins_ = false;
};

}  // namespace gadgetry::spiders
