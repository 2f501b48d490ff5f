#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::starcraft {

const Workbench& workbench();

}  // namespace gadgetry::starcraft
