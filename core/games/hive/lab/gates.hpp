#pragma once

#include <map>
#include <set>

#include "core/logic/sat.hpp"

namespace gadgetry::hive {

/// Builds a circuit in a solver. Constants are folded and equal gates are made once, so two
/// positions that differ in a few hexes share nearly all of their clauses.
class Gates {
public:
    /// What is required binds only while `condition` holds.
    Gates(SatSolver& solver, Literal condition);

    Literal constant(bool value) const { return value ? truth_ : !truth_; }

    /// The solver tries it false first.
    Literal fresh() { return !solver_.fresh(); }

    Literal all(std::vector<Literal> inputs);
    Literal any(std::vector<Literal> inputs);
    Literal choose(Literal condition, Literal ifTrue, Literal ifFalse);

    void require(Clause clause);
    void requireOne(const std::vector<Literal>& options);

private:
    /// Sorts the clause and drops what is false. False if it always holds.
    bool simplify(Clause& clause) const;

    SatSolver& solver_;
    Literal condition_;
    Literal truth_;
    std::map<Clause, Literal> disjunctions_;
    std::set<Clause> required_;
};

}  // namespace gadgetry::hive
