#pragma once

#include "core/base/budget.hpp"
#include "core/games/ncl/rules/network.hpp"

namespace gadgetry::ncl {

/// The edges in an order in which few cross from any beginning to the rest. The size of a decision
/// diagram is exponential in that number. Refuses (see `guarded`) a network that is too large.
std::vector<ArcId> narrowArcOrder(const Network& network, Budget& budget);

}  // namespace gadgetry::ncl
