#pragma once

#include <set>

#include "core/game/game.hpp"
#include "core/games/hive/lab/ways.hpp"

namespace gadgetry::hive {

/// A gadget on a table of its own. A chain of Spiders goes on from each port, and so pins what a
/// wire would pin. Parts that do not touch, as a gap's, are connected far outside.
struct RigTable {
    struct Chain {
        std::string port;
        Way way;
        /// Just beyond the chain: where a Grasshopper waits to jump in, or lands on its way out.
        Cell end;
    };

    Board board;
    /// Without the anchors.
    std::vector<Chain> chains;
    /// For each side, the two hexes between which a spare Grasshopper jumps to pass the turn.
    std::map<Side, std::pair<Cell, Cell>> spares;
    /// The hexes that the gadget marks as `winnersMark`.
    std::vector<ElementId> winners;
    /// The hexes of all that the rig has added.
    std::set<ElementId> outside;
};

/// Why the gadget cannot be put on a table.
std::vector<Diagnostic> findRigProblems(const Gadget& gadget);
/// Needs a gadget that has ports and no such problem.
RigTable layRigTable(const Gadget& gadget);

}  // namespace gadgetry::hive
