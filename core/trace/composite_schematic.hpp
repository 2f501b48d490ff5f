#pragma once

#include "core/gadget/gadget.hpp"
#include "core/trace/schematic.hpp"

namespace gadgetry {

/// The smallest that holds the part, in the board's own coordinates.
Area areaOfPart(const Board& board, const StampedPart& part);

/// A board of stamped parts as boxes, with a wire wherever a corridor, a chain of pieces, an edge
/// or a link joins them. `ports` are the whole board's, and get their wires too.
std::shared_ptr<const Schematic> schematicOfParts(const Board& board, const Palette& palette,
                                                  const std::vector<StampedPart>& parts,
                                                  const std::vector<Port>& ports);

}  // namespace gadgetry
