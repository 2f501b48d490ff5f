#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::spiders {

/// The port with a spider is the way in. A port on a loose thread, which no spider or fly is joined
/// to, stands for the rest of the web. Any other port is a way out.
const Workbench& workbench();

}  // namespace gadgetry::spiders
