#include "core/frameworks/tiles/course.hpp"

#include <map>

#include "core/base/interruption.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/direction.hpp"

namespace gadgetry::tiles {

std::vector<Cell> shortestCourse(Cell from, Cell to, const std::function<bool(Cell)>& isOpen) {
    std::map<ElementId, Cell> onward = {{ElementId::of(to), to}};
    bool hasArrived = from == to;
    floodCells({to}, gridSteps, [&](Cell next, Cell here) {
        const bool isClaimed = !hasArrived && (next == from || isOpen(next)) &&
                               onward.try_emplace(ElementId::of(next), here).second;
        hasArrived = hasArrived || next == from;
        return isClaimed;
    });
    if (!hasArrived) {
        return {};
    }
    std::vector<Cell> course = {from};
    while (course.back() != to) {
        course.push_back(onward.at(ElementId::of(course.back())));
    }
    return course;
}

std::vector<int> stepsTo(Cell goal, Extent extent, const std::function<bool(Cell)>& isOpen) {
    const auto unreached = static_cast<int>(extent.cells());
    std::vector<int> steps = interruptibleVector(unreached, unreached);
    steps[indexIn(extent, goal)] = 0;
    floodCells({goal}, gridSteps, [&](Cell to, Cell from) {
        if (!extent.contains(to) || steps[indexIn(extent, to)] != unreached || !isOpen(to)) {
            return false;
        }
        steps[indexIn(extent, to)] = steps[indexIn(extent, from)] + 1;
        return true;
    });
    return steps;
}

}  // namespace gadgetry::tiles
