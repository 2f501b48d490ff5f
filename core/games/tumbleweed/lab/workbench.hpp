#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::tumbleweed {

const Workbench& workbench();

}  // namespace gadgetry::tumbleweed
