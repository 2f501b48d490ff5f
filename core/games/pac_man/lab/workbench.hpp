#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::pacman {

/// Outside each way lies a power pill that can be brought in. A gadget's `checkedUpTo` is the
/// number of power pills in its whole level: those that are still missing lie too far off to be
/// brought, but each shifts the ghosts all the same.
const Workbench& workbench();

}  // namespace gadgetry::pacman
