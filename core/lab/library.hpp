#pragma once

#include "core/lab/gadget.hpp"

namespace gadgetry {

/// The files under resources/gadgets. They never change or move.
const std::vector<Gadget>& builtInGadgets();
/// Null if there is none.
const Gadget* findGadget(std::string_view id);

}  // namespace gadgetry
