#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::pipes {

const Workbench& workbench();

}  // namespace gadgetry::pipes
