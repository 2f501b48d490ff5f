#include "core/frameworks/plates/digger.hpp"

#include <algorithm>

#include "core/board/direction.hpp"

namespace gadgetry::plates {

Area Digger::gadgetArea() const {
    const Cell one = cell({1, outwardRow});
    const Cell other = cell({slot_.width - 1, homewardRow});
    return {{static_cast<double>(std::min(one.x, other.x)),
             static_cast<double>(std::min(one.y, other.y))},
            {std::max(one.x, other.x) + 1.0, std::max(one.y, other.y) + 1.0}};
}

void Digger::claimWalls() {
    const int left = std::min(cell({1, 0}).x, cell({slot_.width - 1, 0}).x);
    for (int row = outwardRow; row <= homewardRow; ++row) {
        construction_.claim({ElementId::of({left, cell({0, row}).y}), slot_.width - 1});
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
