#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::geography {

/// A port with no arrow into it is a way in, one with no arrow out of it a way out, and any other
/// an indicator of whether its node is marked.
const Workbench& workbench();

}  // namespace gadgetry::geography
