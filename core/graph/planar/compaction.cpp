#include "core/graph/planar/compaction.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

#include "core/base/id.hpp"
#include "core/graph/planar/pulled_blocks.hpp"

namespace gadgetry {
namespace {

/// A leg of a course, by the course and the place of the leg's first box in it.
using LegIndex = std::pair<int, int>;

/// Legs across the axis that may step aside, each with the row in which it would.
using Jogs = std::map<LegIndex, int>;

/// Two bends of one course keep a free line between their walls.
int shortestJog(const BoxDrawing::Course& course) {
    return 2 * course.reach + 2;
}

/// Finds the best places along one axis. Boxes that a straight leg across it joins move as one.
class AxisCompactor {
public:
    AxisCompactor(const BoxDrawing& drawing, int Cell::* axis, int Cell::* across, const Jogs& jogs)
        : drawing_(drawing), axis_(axis), across_(across), blocks_(drawing.boxes.size()) {
        std::iota(blocks_.begin(), blocks_.end(), 0);
        forEachLeg([&](LegIndex leg, int from, int to) {
            if (placeOf(from) == placeOf(to) && !jogs.contains(leg)) {
                const int kept = blockOf(from);
                blocks_[blockOf(to)] = kept;
            } else if (drawing.boxes[from].mayTouch && drawing.boxes[to].mayTouch) {
                mayTouch_.insert(std::minmax(from, to));
            }
        });
        for (int box = 0; box < countOf(blocks_); ++box) {
            addBox(box);
        }
        forEachLeg([&](LegIndex leg, int from, int to) {
            const auto jog = jogs.find(leg);
            if (jog != jogs.end()) {
                addJog(drawing.courses[leg.first], from, to, jog->second);
            } else {
                addLeg(drawing.courses[leg.first], from, to);
            }
        });
        keepObstaclesApart();
    }

    /// By box.
    std::vector<int> places(Budget& budget) {
        const std::vector<int>& settled = pulled_.settle(budget);
        std::vector<int> places(blocks_.size());
        for (int box = 0; box < countOf(places); ++box) {
            places[box] = settled[blockOf(box)];
        }
        return places;
    }

private:
    /// Something that takes room in some rows. The row after its last counts as its own, so things
    /// in neighbouring rows are kept apart too.
    struct Obstacle {
        /// The blocks that its two sides move with, and how far from them they are.
        int low = 0;
        int high = 0;
        int before = 0;
        int after = 0;
        int place = 0;
        int firstRow = 0;
        int lastRow = 0;
        /// -1 for part of a course.
        int box = -1;
    };

    template <class Visit>
    void forEachLeg(const Visit& visit) const {
        for (int course = 0; course < countOf(drawing_.courses); ++course) {
            const std::vector<int>& boxes = drawing_.courses[course].boxes;
            for (int place = 0; place + 1 < countOf(boxes); ++place) {
                visit(LegIndex(course, place), boxes[place], boxes[place + 1]);
            }
        }
    }

    int placeOf(int box) const { return drawing_.boxes[box].centre.*axis_; }

    int rowOf(int box) const { return drawing_.boxes[box].centre.*across_; }

    int blockOf(int box) {
        while (blocks_[box] != box) {
            box = blocks_[box] = blocks_[blocks_[box]];
        }
        return box;
    }

    void addBox(int index) {
        const BoxDrawing::Box& box = drawing_.boxes[index];
        pulled_.add(placeOf(index));
        obstacles_.push_back({blockOf(index), blockOf(index), box.before.*axis_, box.after.*axis_,
                              placeOf(index), rowOf(index) - box.before.*across_,
                              rowOf(index) + box.after.*across_ + 1, index});
    }

    void addLine(int box, int reach, int firstRow, int lastRow) {
        obstacles_.push_back(
            {blockOf(box), blockOf(box), reach, reach, placeOf(box), firstRow, lastRow});
    }

    void addLeg(const BoxDrawing::Course& course, int from, int to) {
        if (placeOf(from) == placeOf(to)) {
            addLine(from, course.reach, std::min(rowOf(from), rowOf(to)),
                    std::max(rowOf(from), rowOf(to)) + 1);
            return;
        }
        const bool isForwards = placeOf(from) < placeOf(to);
        pulled_.pullTogether(blockOf(isForwards ? from : to), blockOf(isForwards ? to : from),
                             course.weight);
    }

    /// The step may go either way, so it lies between two further blocks that enclose both halves.
    void addJog(const BoxDrawing::Course& course, int from, int to, int row) {
        // A step should be worth its bends.
        constexpr int weightOfJogs = 2;
        if (rowOf(from) > rowOf(to)) {
            std::swap(from, to);
        }
        const int low = pulled_.add(placeOf(from));
        const int high = pulled_.add(placeOf(from));
        for (const int end : {from, to}) {
            pulled_.keepApart(low, blockOf(end), 0);
            pulled_.keepApart(blockOf(end), high, 0);
        }
        pulled_.pullTogether(low, high, weightOfJogs * course.weight);
        const int reach = course.reach;
        addLine(from, reach, rowOf(from), row - reach - 1);
        obstacles_.push_back(
            {low, high, reach, reach, placeOf(from), row - reach, row + reach + 1});
        addLine(to, reach, row + reach + 2, rowOf(to) + 1);
    }

    /// Those that face each other in some row.
    void keepObstaclesApart() {
        std::ranges::stable_sort(obstacles_, {},
                                 [](const Obstacle& one) { return one.place - one.before; });
        const int firstRow = std::ranges::min(obstacles_, {}, &Obstacle::firstRow).firstRow;
        std::vector<const Obstacle*> front(
            std::ranges::max(obstacles_, {}, &Obstacle::lastRow).lastRow - firstRow + 1);
        std::map<std::pair<int, int>, int> distances;
        for (const Obstacle& next : obstacles_) {
            const Obstacle* known = nullptr;
            for (int row = next.firstRow; row <= next.lastRow; ++row) {
                const Obstacle*& last = front[row - firstRow];
                if (last != nullptr && std::exchange(known, last) != last &&
                    last->high != next.low) {
                    const bool touches = mayTouch_.contains(std::minmax(last->box, next.box));
                    int& least = distances[{last->high, next.low}];
                    const int wanted = last->after + next.before + (touches ? 1 : 2);
                    // Two boxes that touch a third may have come to meet at its corner.
                    least = std::max(least, std::min(wanted, next.place - last->place));
                }
                if (last == nullptr || next.place + next.after > last->place + last->after) {
                    last = &next;
                }
            }
        }
        for (const auto& [pair, least] : distances) {
            pulled_.keepApart(pair.first, pair.second, least);
        }
    }

    const BoxDrawing& drawing_;
    int Cell::* axis_;
    int Cell::* across_;
    /// For each box, one of its block.
    std::vector<int> blocks_;
    std::set<std::pair<int, int>> mayTouch_;
    std::vector<Obstacle> obstacles_;
    PulledBlocks pulled_;
};

/// Whether a side of a frame passes through the cell, or near it.
bool isNearFrame(const BoxDrawing& drawing, Cell cell, int reach) {
    // Frames come last.
    for (const BoxDrawing::Course& frame : drawing.courses | std::views::reverse) {
        if (frame.reach > 0) {
            break;
        }
        const Cell low = cell - drawing.boxes[frame.boxes[0]].centre;
        const Cell high = drawing.boxes[frame.boxes[2]].centre - cell;
        if (std::abs(std::min({low.x, low.y, high.x, high.y})) <= reach) {
            return true;
        }
    }
    return false;
}

/// Every leg across the axis that has room for a step, so many quarters of the way along it.
Jogs possibleJogs(const BoxDrawing& drawing, int Cell::* across, int quarters) {
    Jogs jogs;
    for (int index = 0; index < countOf(drawing.courses); ++index) {
        const BoxDrawing::Course& course = drawing.courses[index];
        for (int place = 0; course.reach > 0 && place + 1 < countOf(course.boxes); ++place) {
            const auto [upper, lower] = std::ranges::minmax(
                {drawing.boxes[course.boxes[place]], drawing.boxes[course.boxes[place + 1]]}, {},
                [across](const BoxDrawing::Box& box) { return box.centre.*across; });
            const int first = upper.centre.*across + upper.after.*across + course.reach + 2;
            const int last = lower.centre.*across - lower.before.*across - course.reach - 2;
            Cell step = upper.centre;
            step.*across = first + (last - first) * quarters / 4;
            if (first <= last && !isNearFrame(drawing, step, course.reach + 1)) {
                jogs[{index, place}] = step.*across;
            }
        }
    }
    return jogs;
}

void compactAlong(BoxDrawing& drawing, int Cell::* axis, int Cell::* across, Jogs jogs,
                  Budget& budget) {
    std::vector<int> places;
    const auto stepAt = [&](LegIndex leg) {
        const std::vector<int>& boxes = drawing.courses[leg.first].boxes;
        return std::abs(places[boxes[leg.second]] - places[boxes[leg.second + 1]]);
    };
    const auto isShort = [&](const auto& jog) {
        return stepAt(jog.first) < shortestJog(drawing.courses[jog.first.first]);
    };
    for (bool isSettled = false; !isSettled;) {
        places = AxisCompactor(drawing, axis, across, jogs).places(budget);
        isSettled = std::ranges::none_of(
            jogs, [&](const auto& jog) { return isShort(jog) && stepAt(jog.first) > 0; });
        std::erase_if(jogs, isShort);
    }
    for (std::size_t box = 0; box < places.size(); ++box) {
        drawing.boxes[box].centre.*axis = places[box];
    }
    for (const auto& [leg, row] : jogs | std::views::reverse) {
        BoxDrawing::Course& course = drawing.courses[leg.first];
        const Cell reach{course.reach, course.reach};
        for (const int end : {course.boxes[leg.second], course.boxes[leg.second + 1]}) {
            drawing.boxes.push_back({drawing.boxes[end].centre, reach, reach});
            drawing.boxes.back().centre.*across = row;
        }
        const int count = countOf(drawing.boxes);
        course.boxes.insert(course.boxes.begin() + leg.second + 1, {count - 2, count - 1});
    }
}

std::pair<Cell, Cell> cornersOf(const std::vector<BoxDrawing::Box>& boxes) {
    Cell low = boxes.front().centre;
    Cell high = low;
    for (const BoxDrawing::Box& box : boxes) {
        const Cell first = box.centre - box.before;
        const Cell last = box.centre + box.after;
        low = {std::min(low.x, first.x), std::min(low.y, first.y)};
        high = {std::max(high.x, last.x), std::max(high.y, last.y)};
    }
    return {low, high};
}

}  // namespace

void addFrame(BoxDrawing& drawing, Cell low, Cell high, int weight) {
    const int first = countOf(drawing.boxes);
    for (const Cell corner : {low, Cell{high.x, low.y}, high, Cell{low.x, high.y}}) {
        drawing.boxes.push_back({corner});
    }
    drawing.courses.push_back({{first, first + 1, first + 2, first + 3, first}, 0, weight});
}

Extent compactBoxes(BoxDrawing& drawing, Budget& budget) {
    constexpr int weightOfWhole = 16;
    if (drawing.boxes.empty()) {
        return {};
    }
    const auto [low, high] = cornersOf(drawing.boxes);
    const int frame = countOf(drawing.boxes);
    addFrame(drawing, low - Cell{2, 2}, high + Cell{2, 2}, weightOfWhole);
    // A step must pass between its neighbours, so each round tries it at another place.
    for (const int quarters : {2, 0, 4, 1, 3}) {
        compactAlong(drawing, &Cell::y, &Cell::x, possibleJogs(drawing, &Cell::x, quarters),
                     budget);
        compactAlong(drawing, &Cell::x, &Cell::y, possibleJogs(drawing, &Cell::y, quarters),
                     budget);
    }
    const Cell first = drawing.boxes[frame].centre + Cell{2, 2};
    const Cell last = drawing.boxes[frame + 2].centre - Cell{2, 2};
    for (BoxDrawing::Box& box : drawing.boxes) {
        box.centre = box.centre - first;
    }
    return {last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace gadgetry
