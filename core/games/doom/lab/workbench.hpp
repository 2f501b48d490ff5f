#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::doom {

const Workbench& workbench();

}  // namespace gadgetry::doom
