#pragma once

#include "core/board/edit/graph_edits.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/gadget/gadget.hpp"

namespace gadgetry {

/// The whole gadget as one part of its own board.
StampedPart wholePartOf(const Gadget& gadget, std::string name);

/// For a part of a grid.
CellBox boxOfPart(const StampedPart& part);

bool partHolds(const Board& board, const StampedPart& part, ElementId element);

/// The part as it is now, edits included, on a board of its own.
Gadget gadgetOfPart(const Game& game, const Board& board, const StampedPart& part);

/// The wanted name, with a number after it if one of the parts has it already.
std::string freshPartName(const std::vector<StampedPart>& parts, const std::string& wanted);

}  // namespace gadgetry
