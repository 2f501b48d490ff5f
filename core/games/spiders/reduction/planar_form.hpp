#pragma once

#include "core/graph/planar/crossings.hpp"
#include "core/logic/dnf.hpp"

namespace gadgetry::spiders {

/// A DNF on its way to a planar web. Every new variable is universal and innermost, and every new
/// term is true just when the new variables are set wrongly.
struct PlanarForm {
    /// The terms of width at most 3, and for each the source's term that it is part of.
    Terms narrow;
    std::vector<int> wholeTerm;

    /// Its nodes are the variables so far and then the narrow terms, and it has an edge per
    /// literal.
    SimpleGraph incidence;
    CrossingPlan crossings;

    /// The variables that became rings, each with the size of its ring.
    std::map<Variable, int> rings;
    Formula result;
};

/// Refuses (see `guarded`) a formula that is far too large.
PlanarForm planarFormOf(const Formula& dnf, Budget& budget);

/// Lichtenstein's crossover, as clauses that can be satisfied just when `out` repeats `in`. Its
/// variables in[0], in[1], out[0], out[1] lie round its outer face in this order.
Cnf crossoverClauses(std::array<Variable, 2> in, std::array<Variable, 2> out,
                     std::array<Variable, 5> inner);

/// The variables and then the rows, with an edge for each occurrence in the order of the rows.
SimpleGraph incidenceGraphOf(int variables, const Terms& rows);

/// The same with a node per literal, and an edge from each literal to its complement. A web is
/// planar just when this graph is.
bool hasPlanarWeb(int variables, const Terms& rows);

}  // namespace gadgetry::spiders
