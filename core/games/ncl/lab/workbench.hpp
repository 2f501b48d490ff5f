#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::ncl {

/// A port is a loose end, and is on while its edge points into the gadget.
const Workbench& workbench();

}  // namespace gadgetry::ncl
