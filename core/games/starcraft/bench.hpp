#pragma once

#include "core/lab/workbench.hpp"

namespace gadgetry::starcraft {

const Workbench& bench();

}  // namespace gadgetry::starcraft
