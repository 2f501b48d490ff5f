#pragma once

#include <utility>
#include <vector>

#include "core/base/budget.hpp"
#include "core/rules/automata.hpp"

namespace gadgetry {

/// The two regions that make each union, up to the whole.
using JoinOrder = std::vector<std::pair<RegionId, RegionId>>;

/// An order in which each union has few neighbours, since its states grow exponentially with
/// those. Each seed gives another. Refuses (see `guarded`) when the budget is spent.
JoinOrder narrowJoinOrder(const Automata& automata, std::uint64_t seed, Budget& budget);

}  // namespace gadgetry
