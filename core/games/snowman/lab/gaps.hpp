#pragma once

#include "core/gadget/workbench.hpp"

/// A gap is an open cell in a gadget's border that is no port. In a level the gaps open on the
/// faces of the graph, and the player gets from face to face only across the edges.
namespace gadgetry::snowman {

std::vector<Cell> gapsOf(const Gadget& gadget);

/// Whether one can walk between all the gaps, inside the board and round the balls.
bool areLinked(const std::vector<Cell>& gaps, const Board& board,
               const std::function<bool(Cell)>& holdsBall);
/// The same, with the balls as they are drawn.
bool gapsAreLinked(const Gadget& gadget);

/// Every edge, that is every gadget with two ports, is bound by it.
const ShapeCondition& linkedGaps();

}  // namespace gadgetry::snowman
