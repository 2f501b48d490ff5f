#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::bobble {

/// A gadget brings its own cannon. A port on a coloured bubble in the open is a signal, which goes
/// on when a shot of that colour removes it. Any other port is an indicator, which shows that it is
/// gone.
const Workbench& workbench();

}  // namespace gadgetry::bobble
