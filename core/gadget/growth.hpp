#pragma once

#include "core/gadget/gadget.hpp"

/// A gadget on a grid grows by repeating lines. A mark whose name begins with "repeat columns" or
/// "repeat rows" lists cells. Each step of growth copies their lines, in that order, to just before
/// the line of the first.
namespace gadgetry {

/// Ports and the other marks go along.
Gadget grownGadget(const Gadget& gadget, int steps);

/// How many cells one of the gadget's has become by then.
std::int64_t copiesAfterGrowth(const Gadget& gadget, Cell cell, int steps);

}  // namespace gadgetry
