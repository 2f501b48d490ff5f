#pragma once

#include <cstdint>

#include "core/board/board.hpp"

namespace gadgetry {

/// Edges between any nodes, so loops and parallel edges occur. The nodes have no positions.
Board randomGraph(std::uint64_t seed, int nodes, int edges, bool directed);

}  // namespace gadgetry
