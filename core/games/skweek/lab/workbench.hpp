#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::skweek {

const Workbench& workbench();

}  // namespace gadgetry::skweek
