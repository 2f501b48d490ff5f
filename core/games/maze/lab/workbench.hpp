#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::maze {

/// A port on the border is a way in and out. A port on a door is a signal that the outside works
/// or, if the gadget works that door itself, an indicator.
const Workbench& workbench();

}  // namespace gadgetry::maze
