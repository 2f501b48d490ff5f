#include "core/reductions/metatheorems/maze_writer.hpp"

#include "core/board/direction.hpp"

namespace gadgetry::meta {

std::vector<Cell> cellsBetween(Cell from, Cell to) {
    std::vector<Cell> cells = {from};
    while (cells.back() != to) {
        cells.push_back(cells.back() + stepOf(directionFrom(from, to)));
    }
    return cells;
}

Area areaAround(Cell centre, Cell radius) {
    const Cell low = centre - radius;
    const Cell high = centre + radius;
    return {{static_cast<double>(low.x), static_cast<double>(low.y)}, {high.x + 1.0, high.y + 1.0}};
}

void dig(Construction& construction, Cell from, Cell to) {
    if (from.y == to.y) {
        construction.ground({std::min(from.x, to.x), from.y}, std::abs(to.x - from.x) + 1,
                            maze::floor);
        return;
    }
    for (const Cell cell : cellsBetween(from, to)) {
        construction.ground(cell, 1, maze::floor);
    }
}

void putThing(Construction& construction, Cell cell, Piece piece) {
    construction.ground(cell, 1, maze::floor);
    construction.put(maze::descriptor().palette, ElementId::of(cell), std::move(piece));
}

Piece numberedPiece(Piece piece, int copy) {
    const std::string suffix = "#" + std::to_string(copy);
    if (maze::thingOf(piece) == maze::Thing::Door) {
        piece.name += suffix;
    }
    for (Link& link : piece.links) {
        link.target += suffix;
    }
    return piece;
}

}  // namespace gadgetry::meta
