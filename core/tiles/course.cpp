#include "core/tiles/course.hpp"

#include <deque>
#include <map>

#include "core/board/direction.hpp"

namespace gadgetry::tiles {

std::vector<Cell> shortestCourse(Cell from, Cell to, const std::function<bool(Cell)>& isOpen) {
    std::map<ElementId, Cell> onward = {{ElementId::of(to), to}};
    for (std::deque<Cell> queue = {to}; !onward.contains(ElementId::of(from)); queue.pop_front()) {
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

std::vector<int> stepsTo(Cell goal, Extent extent, const std::function<bool(Cell)>& isOpen) {
    const auto unreached = static_cast<int>(extent.cells());
    std::vector<int> steps(unreached, unreached);
    const auto stepsAt = [&](Cell cell) -> int& {
        return steps[static_cast<std::size_t>(cell.y) * extent.width + cell.x];
    };
    stepsAt(goal) = 0;
    for (std::deque<Cell> queue = {goal}; !queue.empty(); queue.pop_front()) {
        for (const Direction direction : allDirections) {
            const Cell next = queue.front() + stepOf(direction);
            if (extent.contains(next) && stepsAt(next) == unreached && isOpen(next)) {
                stepsAt(next) = stepsAt(queue.front()) + 1;
                queue.push_back(next);
            }
        }
    }
    return steps;
}

}  // namespace gadgetry::tiles
