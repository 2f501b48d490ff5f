#pragma once

#include "core/trace/construction.hpp"
#include "core/trace/reduction.hpp"

/// For reductions that build a level on tiles.
namespace gadgetry::tiles {

enum class Walls : std::uint8_t { Copied, Skipped };

void stamp(Construction& construction, const Board& stencil, Cell corner, Walls walls);
/// Stamps the gadget at its corner. Unless it is a plain drawing, the trace notes that. The
/// names of its pieces get the suffix, so that one copy's plates do not work another's doors.
void place(Construction& construction, const Placement& placement, Walls walls,
           const std::string& nameSuffix = {});

/// Refuses (see `guarded`) past the limits of a board.
Size sizeOfLevel(Extent extent);

}  // namespace gadgetry::tiles
