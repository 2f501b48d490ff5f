#pragma once

#include <functional>
#include <vector>

#include "core/board/element.hpp"

namespace gadgetry::tron {

/// Draws a course out into the open cells beside it, two at a time, until none is left to take. Its
/// ends stay, and it never meets itself.
std::vector<Cell> meander(const std::vector<Cell>& course, const std::function<bool(Cell)>& isOpen);

}  // namespace gadgetry::tron
