#include "core/games/maze/reduction/maze_writer.hpp"

#include "core/board/direction.hpp"
#include "core/board/edit/grid_edits.hpp"

namespace gadgetry::maze {

void dig(Construction& construction, Cell from, Cell to) {
    if (from.y == to.y) {
        construction.ground({std::min(from.x, to.x), from.y}, std::abs(to.x - from.x) + 1, floor);
        return;
    }
    for (const Cell cell : lineCells(from, to)) {
        construction.ground(cell, 1, floor);
    }
}

void putThing(Construction& construction, Cell cell, Piece piece) {
    construction.ground(cell, 1, floor);
    construction.put(descriptor().palette, ElementId::of(cell), std::move(piece));
}

Piece numberedPiece(Piece piece, int copy) {
    const std::string suffix = "#" + std::to_string(copy);
    if (thingOf(piece) == Thing::Door) {
        piece.name += suffix;
    }
    for (Link& link : piece.links) {
        link.target += suffix;
    }
    return piece;
}

}  // namespace gadgetry::maze
