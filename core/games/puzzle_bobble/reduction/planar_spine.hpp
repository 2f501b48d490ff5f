#pragma once

#include "core/logic/formula.hpp"

namespace gadgetry::bobble {

/// A formula whose prefix is an order in which its combs do not cross.
struct Spine {
    Formula formula;
    /// For each variable after the source's own, the one that it is a copy of. Clauses after the
    /// source's own make them equal.
    std::vector<Variable> copied = {};
};

/// Whether the clauses can be joined to their variables without a crossing. One that always holds
/// needs no fuses, and does not count. Both functions take a prenex CNF.
bool isPlanarFormula(const Formula& formula);

/// Some planar formulas have no such order, and to find one is NP-hard. But a line can always be
/// led through the drawing, with a copy of a variable wherever it has to cross a fuse.
Spine spineWithCopies(const Formula& planar);

}  // namespace gadgetry::bobble
