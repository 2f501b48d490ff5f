#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::prince {

const Workbench& workbench();

}  // namespace gadgetry::prince
