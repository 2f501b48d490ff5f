#pragma once

#include "core/base/budget.hpp"
#include "core/games/ncl/rules/network.hpp"

namespace gadgetry::ncl {

/// Decides an instance region by region. Its solution need not be short. The verdict is open if a
/// node has too many edges, or the regions have too many states.
Verdict searchByRegions(const Network& network, SolveOptions options, Budget& budget);

}  // namespace gadgetry::ncl
