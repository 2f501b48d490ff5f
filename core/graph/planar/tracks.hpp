#pragma once

#include "core/graph/planar/simple_graph.hpp"

namespace gadgetry {

/// A planar graph with its nodes in columns and each edge on a horizontal track. No edge passes a
/// node's column between two of that node's tracks, so the edges can fan out to their tracks from
/// any height between those, and none will cross.
struct Tracks {
    /// The nodes from left to right.
    std::vector<int> columns;
    /// The middle of each edge's track, from the top.
    std::vector<double> heights;
};

/// Each edge keeps a band of its width to itself.
Tracks assignTracks(const SimpleGraph& graph, const std::vector<double>& widths);

}  // namespace gadgetry
