#pragma once

#include "core/games/hive/reduction/stencil.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::hive::layout {

/// A gadget on the table.
struct Part {
    const Stencil* stencil = nullptr;
    Cell at;
    Side entering = Side::First;
};

/// A straight chain of Ants from one part's way out to another's way in.
struct Wire {
    int from = 0;
    int exit = 0;
    int to = 0;
    int entry = 0;
};

/// The whole position. It refers to the stencils that it was made with.
struct Assembly {
    /// The stations come first, in their order.
    std::vector<Part> parts;
    /// For each passage, its wires in the order of play. Those of the branches follow.
    std::vector<std::vector<Wire>> wires;
    /// For each quantifier, where in `wires` the branch for true is, which leads from it to its own
    /// join. The one for false is the next.
    std::map<int, int> branches;
    /// Once it is compact, the whole is turned by so many sixths, to lie flat on a screen.
    int turn = 0;

    /// These are in the table's coordinates.
    Cell hexOf(int part, Cell inStencil) const;
    Way way(int part, int port) const;
    /// From the first Ant to the last.
    std::vector<Cell> cellsOf(const Wire& wire) const;
};

/// Moves the parts together, keeping their order, so that the wires are as short as the outlines
/// allow. Refuses (see `guarded`) when the budget is spent.
void compact(Assembly& assembly, Budget& budget);

/// The best of a few layouts, in which exactly one path leads from any gadget to any other. It
/// depends on the network and the stencils alone, and refuses when the budget is spent.
Assembly assemble(const Network& network, const Stencils& stencils, Budget& budget);

/// An upper bound for `assemble`, from the first layout that it tries. Refuses past the limit.
Size sizeAtMost(const Network& network, const Stencils& stencils, Budget& budget);

}  // namespace gadgetry::hive::layout
