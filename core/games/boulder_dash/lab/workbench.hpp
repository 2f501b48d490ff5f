#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::boulders {

const Workbench& workbench();

}  // namespace gadgetry::boulders
