#pragma once

#include "core/lab/workbench.hpp"

namespace gadgetry::tumbleweed {

const Workbench& workbench();

}  // namespace gadgetry::tumbleweed
