#pragma once

#include <set>

#include "core/games/hive/reduction/stencil.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::hive::layout {

/// A gadget on the table.
struct Part {
    const Stencil* stencil = nullptr;
    Cell at;
    Side entering = Side::First;

    /// A piece of the stencil, in the colour that it has here.
    Piece recoloured(Piece piece) const;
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
    /// Before that, it is mirrored top for bottom.
    bool isMirrored = false;
    /// For each list of wires, its corners without the small shifts that gadgets make. Empty if the
    /// layout has none.
    std::vector<std::vector<Cell>> courses = {};
    /// A clause's last literal has no chooser. These parts on its wire stand where one would.
    std::set<int> lastOfClauses = {};

    /// These are in the table's coordinates.
    Cell onTable(Cell cell) const;
    Cell hexOf(int part, Cell inStencil) const;
    Way way(int part, int port) const;
    /// From the first Ant to the last.
    std::vector<Cell> cellsOf(const Wire& wire) const;
};

/// Moves the parts together, keeping their order, so that the wires are as short as the outlines
/// allow. Refuses (see `guarded`) when the budget is spent.
void compact(Assembly& assembly, Budget& budget);

/// Whether the gadgets' outlines keep clear of each other, and of all wires but their own.
bool isKeptApart(Assembly& assembly);

/// An upper bound, with the spare pieces. An Ant that two wires share counts twice.
std::int64_t countPieces(const Assembly& assembly);

/// Refuses (see `guarded`) past the limit.
Size sizeOf(const Assembly& assembly);

}  // namespace gadgetry::hive::layout
