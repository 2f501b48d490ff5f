#pragma once

#include <vector>

#include "core/graph/planar/orthogonal_layout.hpp"

namespace gadgetry {

/// Where a graph's nodes are, and each edge's line from its first end to its second.
struct LineDrawing {
    std::vector<Point> nodes;
    std::vector<std::vector<Point>> edges;
};

/// A drawing with a rectangle round each group of nodes, as one larger graph. The rectangles'
/// corners, and the points where edges cross them, are nodes after the graph's own.
struct FramedDrawing {
    OrthogonalRequest graph;
    LineDrawing drawing;
    /// For each of the graph's own edges, the pieces that it is cut into, in their order. The
    /// rectangles' sides come after all of those.
    std::vector<std::vector<int>> pieces;
    int firstSide = 0;
    int firstFrameNode = 0;
    /// Each rectangle's top left and bottom right node.
    std::vector<std::pair<int, int>> frames = {};
};

/// Nodes are in different groups if a wide strip without any nodes runs between them.
FramedDrawing frameGroups(const OrthogonalRequest& graph, const LineDrawing& drawing);

/// The same without rectangles.
FramedDrawing withoutFrames(const OrthogonalRequest& graph, const LineDrawing& drawing);

}  // namespace gadgetry
