#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::hive {

/// The condition that a gap meets.
inline constexpr const char* twoHalvesKey = "two-halves";

const Workbench& workbench();

}  // namespace gadgetry::hive
