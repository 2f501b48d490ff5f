#pragma once

#include <vector>

#include "core/board/element.hpp"

namespace gadgetry {

using Polygon = std::vector<Point>;

/// The borders of some cells of a hex board, those of its holes included. They run through the
/// middles of the hexes' sides, so that a straight border is a straight line.
std::vector<Polygon> bordersOfHexes(const std::vector<Run>& runs);

/// For a convex polygon. Its border counts as inside.
bool encloses(const Polygon& convex, Point point);

}  // namespace gadgetry
