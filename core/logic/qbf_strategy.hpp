#pragma once

#include <vector>

#include "core/logic/formula.hpp"

namespace gadgetry {

using ConditionId = Id<struct ConditionTag>;

struct QbfRule {
    /// The block of the prefix that the rule plays, from 0.
    int block = 0;
    /// For ∃ all of these must be true, for ∀ all false.
    std::vector<ConditionId> when;
    /// The variables of the block to set true. Its others are set false.
    std::vector<Variable> setTrue;
};

/// A way to play the Formula Game: at each of its blocks the player follows the first rule that
/// applies, and sets every variable false if none does.
struct QbfStrategy {
    Quantifier player = Quantifier::Exists;
    /// Clauses over variables that come before the block of each rule that uses them.
    Cnf conditions;
    std::vector<QbfRule> rules;

    std::vector<Variable> choose(int block, const Assignment& earlier) const;

    /// Adds values for the whole prefix to `given`. The opponent sets everything true.
    Assignment playOut(const std::vector<Binding>& prefix, Assignment given) const;
};

}  // namespace gadgetry
