#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::snowman {

/// A port is where an edge of constraint logic is attached. Other gaps in the border open on the
/// field.
const Workbench& workbench();

}  // namespace gadgetry::snowman
