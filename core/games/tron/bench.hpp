#pragma once

#include "core/lab/workbench.hpp"

namespace gadgetry::tron {

const Workbench& bench();

}  // namespace gadgetry::tron
