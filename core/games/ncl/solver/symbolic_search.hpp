#pragma once

#include "core/base/budget.hpp"
#include "core/games/ncl/rules/network.hpp"

namespace gadgetry::ncl {

/// Decides an instance over sets of configurations. The solution is shortest only if that is asked
/// for.
Verdict searchSymbolically(const Network& network, SolveOptions options, Budget& budget);

}  // namespace gadgetry::ncl
