#pragma once

#include <vector>

#include "core/base/budget.hpp"

namespace gadgetry {

struct FlowArc {
    int from = 0;
    int to = 0;
    int capacity = 0;
    int cost = 0;
};

/// The flow on each arc that meets the nodes' supplies most cheaply. A negative supply is a demand,
/// and there must be a way to meet them all. Refuses (see `guarded`) when the budget is spent.
std::vector<int> minCostFlow(const std::vector<int>& supplies, const std::vector<FlowArc>& arcs,
                             Budget& budget);

}  // namespace gadgetry
