#pragma once

#include "core/trace/schematic.hpp"

namespace gadgetry {

/// The wires between the shapes of the chain's last board, which the schematic must have already.
/// They are the trace's connections or, if it has none, a graph's edges or the wires of the board
/// before.
void addWires(const Chain& chain, Schematic& schematic);

}  // namespace gadgetry
