#pragma once

#include <vector>

#include "core/base/budget.hpp"
#include "core/logic/qbf/clause_store.hpp"

namespace gadgetry::qbf {

/// Rewrites a prenex CNF into one with the same truth that is easier to decide, by the techniques
/// of Biere, Lonsing and Seidl, "Blocked Clause Elimination for QBF". It stops early once the
/// budget is spent.
class Preprocessor {
public:
    Preprocessor(const Formula& formula, Budget& budget);

    /// Only makes the formula smaller.
    void simplify();
    /// Also expands universal variables, while the formula stays within a bound.
    void expand();

    Formula formula() const { return store_.formula(); }

    const std::vector<Rewrite>& rewrites() const { return rewrites_; }

    /// The variables of the given formula's first block that its owner sets true, from a winning
    /// strategy of that owner for `formula()`.
    std::vector<Variable> firstMove(const Formula& rewritten, const QbfStrategy& strategy) const;

private:
    /// ∃ makes the literal true if the clause is false otherwise.
    struct Repair {
        Literal literal;
        Clause clause;
    };

    bool isOver() const { return store_.refuted() || budget_.reason() != StopReason::None; }

    void touch(const Clause& clause);
    void drop(ClauseId id);
    void dropFor(ClauseId id, Literal literal);
    void mark(const Clause& clause);

    bool isMarked(Literal literal) const { return marks_[ClauseStore::slotOf(literal)] == stamp_; }

    void subsumeWithNewClauses();
    void subsumeWith(ClauseId id);
    void simplifyAt(Literal variable);
    void dropPure(Literal literal);
    void dropBlocked(Literal literal);
    void eliminate(Literal variable);
    bool isWorthEliminating(Literal variable);

    /// The clauses and the later existential variables that depend on a universal one.
    struct Scope {
        std::vector<ClauseId> clauses;
        std::vector<Literal> variables;
        /// The literals that an expansion adds.
        std::int64_t growth = 0;
    };

    Scope scopeOf(Literal universal);
    std::optional<Literal> nextToExpand(int lastBlock);
    void expandAt(Literal universal);

    ClauseStore store_;
    Budget& budget_;
    std::vector<Rewrite> rewrites_;

    Block firstBlock_;
    std::vector<bool> isInFirstBlock_;
    std::vector<Repair> repairs_;
    /// The literals that ∀ makes false.
    std::vector<Literal> pure_;

    /// The clauses from this one on have not been compared with the others yet.
    ClauseId firstNew_;
    std::vector<Literal> touched_;
    std::vector<bool> isTouched_;
    std::vector<std::int64_t> marks_;
    std::int64_t stamp_ = 0;
};

}  // namespace gadgetry::qbf
