#pragma once

#include <functional>
#include <vector>

#include "core/board/element.hpp"

namespace gadgetry::tiles {

/// Cells side by side, both ends included. Empty if the open cells do not join them. Only finitely
/// many cells may be open.
std::vector<Cell> shortestCourse(Cell from, Cell to, const std::function<bool(Cell)>& isOpen);

/// For each cell of the extent, row by row, the fewest steps over open cells to the goal. Where
/// there is no way, it is the number of cells.
std::vector<int> stepsTo(Cell goal, Extent extent, const std::function<bool(Cell)>& isOpen);

}  // namespace gadgetry::tiles
