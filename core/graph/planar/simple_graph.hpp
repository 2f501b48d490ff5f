#pragma once

#include <utility>
#include <vector>

#include "core/board/board.hpp"
#include "core/graph/graph_builder.hpp"

namespace gadgetry {

/// Nodes numbered from 0, with no loops, parallel edges or directions: all that drawing and
/// planarity look at, and all that Boost.Graph's planar algorithms survive.
struct SimpleGraph {
    int nodes = 0;
    std::vector<std::pair<int, int>> edges;

    std::vector<std::vector<int>> neighbours() const;
};

using Drawing = std::vector<Point>;

SimpleGraph simpleGraphOf(const Board& board, const NodeIndex& index);

struct Component {
    SimpleGraph graph;
    /// Each node's number in the whole graph.
    std::vector<int> members;
};

std::vector<Component> componentsOf(const SimpleGraph& graph);

}  // namespace gadgetry
