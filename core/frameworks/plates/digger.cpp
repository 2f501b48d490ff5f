#include "core/frameworks/plates/digger.hpp"

#include <algorithm>

#include "core/board/direction.hpp"

namespace gadgetry::plates {

Area Digger::gadgetArea() const {
    return areaAround(cell({1, outwardRow}), {})
        .united(areaAround(cell({slot_.width - 1, homewardRow}), {}));
}

void Digger::claimWalls() {
    for (int row = outwardRow; row <= homewardRow; ++row) {
        construction_.claim({ElementId::of(cell({1, row})), slot_.width - 1});
    }
}

maze::Action Digger::actionAlong(Cell localOffset) const {
    return *std::ranges::find(maze::directions, cell(localOffset) - cell({0, 0}), maze::offsetOf);
}

void Digger::corridor(const std::vector<Cell>& corners, int assigned) {
    signpost(corners, assigned);
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        const Cell step = stepOf(directionFrom(corners[leg - 1], corners[leg]));
        for (Cell at = corners[leg - 1]; at != corners[leg]; at = at + step) {
            construction_.ground(cell(at), 1, maze::floor);
        }
    }
}

void Digger::signpost(const std::vector<Cell>& corners, int assigned) {
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        const Cell step = stepOf(directionFrom(corners[leg - 1], corners[leg]));
        for (Cell at = corners[leg - 1]; at != corners[leg]; at = at + step) {
            guide_.point(cell(at), actionAlong(step));
            guide_.setAssigned(cell(at), assigned);
        }
    }
}

void Digger::fork(Cell local, std::optional<Cell> door, Cell firstWay, Cell secondWay) {
    guide_.addFork(cell(local), {door ? std::optional(cell(*door)) : std::nullopt,
                                 actionAlong(firstWay), actionAlong(secondWay)});
}

void Digger::put(Cell local, Piece piece) {
    construction_.put(palette_, ElementId::of(cell(local)), std::move(piece));
}

}  // namespace gadgetry::plates
