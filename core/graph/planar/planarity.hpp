#pragma once

#include <cstdint>
#include <vector>

#include "core/base/budget.hpp"
#include "core/board/board.hpp"

namespace gadgetry {

enum class Planarity : std::uint8_t { Unknown, Planar, ContainsK5, ContainsK33 };

struct PlanarityReport {
    Planarity planarity = Planarity::Unknown;
    /// The nodes and edges of a subdivided K5 or K3,3, from which no edge can be spared.
    std::vector<ElementId> witness = {};
};

PlanarityReport testPlanarity(const Board& board, Budget& budget);

}  // namespace gadgetry
