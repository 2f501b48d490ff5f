#pragma once

#include "core/trace/schematic.hpp"

namespace gadgetry {

/// The shapes and the gadgets of the chain's last board. All that was built from one gadget of an
/// earlier board is one shape, so a formula's parts stay whole through every later stage.
void addShapes(const Chain& chain, Schematic& schematic);

}  // namespace gadgetry
