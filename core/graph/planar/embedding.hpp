#pragma once

#include <optional>
#include <vector>

#include "core/graph/planar/simple_graph.hpp"

/// All that we ask of Boost.Graph.
namespace gadgetry {

bool isPlanar(const SimpleGraph& graph);

/// The edges of some non-planar subgraph, which need not be minimal; nothing if there is none.
std::optional<std::vector<std::pair<int, int>>> findNonPlanarEdges(const SimpleGraph& graph);

/// For each node of a planar graph, its edges in the order in which they lie round it.
std::vector<std::vector<int>> edgesAroundNodes(const SimpleGraph& graph);

/// These two need a connected planar graph of at least three nodes.

/// The faces of an embedding, after adding edges until each face is a simple cycle.
std::vector<std::vector<int>> biconnectedFaces(const SimpleGraph& graph);

/// Chrobak and Payne's drawing on the integer grid: always crossing-free, and always a thin
/// triangle.
Drawing gridDrawing(const SimpleGraph& graph);

}  // namespace gadgetry
