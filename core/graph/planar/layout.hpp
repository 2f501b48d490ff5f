#pragma once

#include <map>

#include "core/base/budget.hpp"
#include "core/board/board.hpp"

namespace gadgetry {

/// A node's radius is 18 in the units of a graph board, and this is a comfortable edge.
inline constexpr double naturalEdgeLength = 100;

/// Whole-numbered positions for all nodes. Each planar component is drawn without crossings,
/// which is checked exactly; any other gets a force layout.
std::map<ElementId, Point> untangle(const Board& board, Budget& budget);

/// Makes a graph from a file fit to be shown: untangles it if a node has no position, and scales
/// it if its units are so small that nodes would overlap. Other boards stay as they are.
void placeNodes(Board& board, Budget& budget);

}  // namespace gadgetry
