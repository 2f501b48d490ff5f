#pragma once

#include <cstdint>
#include <vector>

#include "core/logic/qbf_strategy.hpp"

namespace gadgetry::qbf {

/// Clauses are numbered from 0 in the order in which they come about, the formula's own first. No
/// number is used twice.
using ClauseId = Id<struct RewrittenClauseTag>;

/// A change of a prenex CNF that keeps its truth. docs/formulas.md states each with its premise.
///
/// Every clause is kept in a normal form: no literal twice, and no universal literal that comes
/// after all existential ones. A clause with a literal and its negation gets no number.
struct Rewrite {
    enum class Kind : std::uint8_t {
        /// `clause` is replaced by its resolvent with `other`, which must be a part of it.
        Strengthen,
        /// `clause` goes, since it holds all the literals of `other`.
        Subsumed,
        /// `clause` goes, since it is blocked on the existential `literal`.
        Blocked,
        /// ∀ makes `literal` false, whose negation occurs nowhere.
        Pure,
        /// The clauses of an existential variable are replaced by all their resolvents on it.
        Eliminate,
        /// A universal variable is replaced by a copy, for each of its values, of all that
        /// depends on it.
        Expand,
        /// Blocks whose variables occur nowhere are dropped, and their neighbours joined.
        JoinBlocks
    };

    Kind kind = Kind::JoinBlocks;
    Literal literal = {};
    ClauseId clause = {};
    ClauseId other = {};
};

/// A strategy, and the rewrites that lead to the formula which it is for.
struct Derivation {
    std::vector<Rewrite> rewrites;
    QbfStrategy strategy;
};

}  // namespace gadgetry::qbf
