#pragma once

#include "core/graph/planar/simple_graph.hpp"

namespace gadgetry {

/// Whether two closed segments share a point. Exact for whole coordinates within the limits.
bool segmentsMeet(Point a, Point b, Point c, Point d);

Point closestOnSegment(Point point, Point from, Point to);

/// Whether edges meet only at shared ends, and no node lies on another or on an edge.
bool isCrossingFree(const SimpleGraph& graph, const Drawing& drawing);

double medianEdgeLength(const SimpleGraph& graph, const Drawing& drawing);

/// The least distance from a node to another node, or to an edge that does not end at it.
double clearanceOf(const SimpleGraph& graph, const Drawing& drawing);

}  // namespace gadgetry
