#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::lemmings {

/// A lemming cannot wait, so there is a rig for each tick of the gadget's own cycle, in which the
/// first visitor sets out at just that tick.
const Workbench& workbench();

}  // namespace gadgetry::lemmings
