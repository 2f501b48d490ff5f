#pragma once

#include <functional>
#include <vector>

#include "core/board/element.hpp"

namespace gadgetry::tiles {

/// Cells side by side, both ends included. Empty if the open cells do not join them. Only finitely
/// many cells may be open.
std::vector<Cell> shortestCourse(Cell from, Cell to, const std::function<bool(Cell)>& isOpen);

}  // namespace gadgetry::tiles
