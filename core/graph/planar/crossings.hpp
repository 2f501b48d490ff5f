#pragma once

#include "core/base/budget.hpp"
#include "core/base/id.hpp"
#include "core/graph/planar/simple_graph.hpp"

namespace gadgetry {

using CrossingId = Id<struct CrossingTag>;

/// A way to draw a graph in which edges cross two at a time.
struct CrossingPlan {
    int crossings = 0;
    /// For each edge, the crossings that it passes from its first end on.
    std::vector<std::vector<CrossingId>> along;
};

/// A graph with a node for each crossing, numbered after its own nodes.
struct Skeleton {
    SimpleGraph graph;
    /// For each of the skeleton's edges: which edge it is part of, and how many crossings lie
    /// before it.
    std::vector<std::pair<int, int>> parts;
    /// For each edge, its nodes in the skeleton. Some are bends, which keep the skeleton simple.
    std::vector<std::vector<int>> paths;
};

/// Few crossings, though not always the fewest: it keeps a maximal planar subgraph and threads each
/// other edge through the fewest faces, for several orders of the edges. Refuses (see `guarded`)
/// when the budget is spent.
CrossingPlan planCrossings(const SimpleGraph& graph, Budget& budget);

Skeleton skeletonOf(const SimpleGraph& graph, const CrossingPlan& plan);

}  // namespace gadgetry
