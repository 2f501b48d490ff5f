#pragma once

#include <cstdint>
#include <vector>

#include "core/board/element.hpp"

namespace gadgetry::tumbleweed {

/// A territory of this size from each of the first cells, which lie in one row, from west to east.
/// Each goes down its column until it is the outermost, and then spreads to the board's edge.
/// Empty if they do not fit on the hexagon.
std::vector<std::vector<Run>> stackBands(int side, const std::vector<Cell>& firstCells,
                                         std::int64_t size);

}  // namespace gadgetry::tumbleweed
