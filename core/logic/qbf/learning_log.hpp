#pragma once

#include <utility>
#include <vector>

#include "core/logic/qbf_strategy.hpp"

namespace gadgetry::qbf {

/// A clause, or the negation of a cube.
using ConstraintId = Id<struct ConstraintTag>;

/// How each constraint of a search was learned, and the strategy that follows from it.
///
/// Each time that the loser's constraint loses literals of the winner, the winner gets a rule: if
/// the rest of the constraint is false, make these false too (Balabanov and Jiang, "Unified QBF
/// certification and its applications").
class LearningLog {
public:
    void noteResolution(ConstraintId with) { open_.premises.push_back(with); }

    void noteReduction(int block, const Clause& dropped, const Clause& rest);

    /// Ends the notes on a constraint. Constraints are numbered in this order.
    void close() { entries_.push_back(std::exchange(open_, {})); }

    /// From the constraint that was closed last, which must be empty.
    QbfStrategy strategyOf(Quantifier winner) const;

private:
    struct Reduction {
        int block = 0;
        std::vector<Variable> setTrue;
        Clause rest;
    };

    struct Entry {
        std::vector<ConstraintId> premises;
        std::vector<Reduction> reductions;
    };

    std::vector<bool> neededEntries() const;

    std::vector<Entry> entries_;
    Entry open_;
};

}  // namespace gadgetry::qbf
