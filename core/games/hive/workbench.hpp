#pragma once

#include "core/lab/workbench.hpp"

namespace gadgetry::hive {

const Workbench& workbench();

}  // namespace gadgetry::hive
