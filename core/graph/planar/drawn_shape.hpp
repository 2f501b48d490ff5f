#pragma once

#include <optional>

#include "core/board/board.hpp"
#include "core/graph/planar/framed_drawing.hpp"

namespace gadgetry {

/// A graph board's nodes and edges, in the order of their ids. Parallel edges fan out.
LineDrawing lineDrawingOf(const Board& graph);

/// A layout that keeps a drawing's arrangement: its faces, the order of its groups of nodes and,
/// where that costs no bend, the directions of its edges. Nothing if the graph is not connected, or
/// the drawing's crossings leave it no such layout. Refuses (see `guarded`) when the budget is
/// spent.
std::optional<OrthogonalLayout> layOutAsDrawn(const OrthogonalRequest& graph,
                                              const LineDrawing& drawing, Budget& budget);

}  // namespace gadgetry
