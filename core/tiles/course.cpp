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

}  // namespace gadgetry::tiles
