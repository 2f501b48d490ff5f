#pragma once

#include <string>

#include "core/trace/trace.hpp"

namespace gadgetry::test {

/// The first way in which the board is not a copy of the placed gadget. Empty if it is one.
///
/// Grounds, pieces, wires, facings and edges must agree, the copy must keep the gadget's shape, and
/// no piece may be left out. Exempt is what only serves the lab's check: ports, where the board
/// goes on; a start or an exit; what works a door outside; and all that is not in the mark "body",
/// if there is one.
std::string differenceFrom(const Placement& placement, const Board& board,
                           bool wallsAreTrails = false);

/// Without the ports that are walled up, and without what the contract says of them.
Gadget withoutClosedPorts(Gadget gadget);

}  // namespace gadgetry::test
