#pragma once

#include <optional>
#include <vector>

#include "core/base/budget.hpp"
#include "core/board/element.hpp"

namespace gadgetry {

/// A planar graph without loops whose nodes have 1 to 4 edges. Parallel edges, bridges and several
/// components are fine.
struct OrthogonalRequest {
    int nodes = 0;
    std::vector<std::pair<int, int>> edges;
    /// For each node of three edges, two of them, the lower first, that must not be opposite.
    std::vector<std::optional<std::pair<int, int>>> rightAngles;
    /// How many tiles each edge gets to itself, in which it runs straight.
    int slotsPerEdge = 0;
};

/// A drawing on a grid of tiles, without crossings.
struct OrthogonalLayout {
    struct Course {
        /// From the first end to the second, with every bend and slot.
        std::vector<Cell> tiles;
        /// Indices into `tiles`.
        std::vector<int> slots;
    };

    Extent extent;
    std::vector<Cell> nodes;
    std::vector<Course> edges;
    /// The top left and bottom right tiles of boxes round nodes that belong together.
    std::vector<std::pair<Cell, Cell>> frames = {};
};

/// Refuses (see `guarded`) when the budget is spent.
OrthogonalLayout layOutOrthogonally(const OrthogonalRequest& graph, Budget& budget);

}  // namespace gadgetry
