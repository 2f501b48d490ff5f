#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::tron {

const Workbench& workbench();

}  // namespace gadgetry::tron
