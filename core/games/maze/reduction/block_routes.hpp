#pragma once

#include "core/frameworks/blocks/block_style.hpp"
#include "core/trace/route.hpp"

namespace gadgetry::maze {

/// To the style's game: from a formula by way of its maze, and from any maze of plates and doors.
std::vector<Route> routesThroughBlocks(const blocks::BlockStyle& style, const char* id,
                                       const char* section);

}  // namespace gadgetry::maze
