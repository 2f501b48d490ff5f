#include "core/tiles/course.hpp"

#include <deque>
#include <map>

#include "core/base/interruption.hpp"
#include "core/board/direction.hpp"

namespace gadgetry::tiles {

std::vector<Cell> shortestCourse(Cell from, Cell to, const std::function<bool(Cell)>& isOpen) {
    std::map<ElementId, Cell> onward = {{ElementId::of(to), to}};
    for (std::deque<Cell> queue = {to}; !onward.contains(ElementId::of(from)); queue.pop_front()) {
        interruptionPoint();
        if (queue.empty()) {
            return {};
        }
        for (const Direction direction : allDirections) {
            const Cell next = queue.front() + stepOf(direction);
            if ((next == from || isOpen(next)) &&
                onward.try_emplace(ElementId::of(next), queue.front()).second) {
                queue.push_back(next);
            }
        }
    }
    std::vector<Cell> course = {from};
    while (course.back() != to) {
        course.push_back(onward.at(ElementId::of(course.back())));
    }
    return course;
}

std::vector<Cell> floodFrom(Cell first, const std::function<bool(Cell to, Cell from)>& claim) {
    std::vector<Cell> cells = {first};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell from = cells[index];
        for (const Direction direction : allDirections) {
            if (claim(from + stepOf(direction), from)) {
                interruptibleAppend(cells, from + stepOf(direction));
            }
        }
    }
    return cells;
}

std::vector<int> stepsTo(Cell goal, Extent extent, const std::function<bool(Cell)>& isOpen) {
    const auto unreached = static_cast<int>(extent.cells());
    std::vector<int> steps = interruptibleVector(unreached, unreached);
    steps[indexIn(extent, goal)] = 0;
    floodFrom(goal, [&](Cell to, Cell from) {
        if (!extent.contains(to) || steps[indexIn(extent, to)] != unreached || !isOpen(to)) {
            return false;
        }
        steps[indexIn(extent, to)] = steps[indexIn(extent, from)] + 1;
        return true;
    });
    return steps;
}

}  // namespace gadgetry::tiles
