#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::lode {

const Workbench& workbench();

}  // namespace gadgetry::lode
