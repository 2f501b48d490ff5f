#include "core/games/tron/reduction/faces.hpp"

#include <algorithm>
#include <cassert>

#include "core/frameworks/tiles/course.hpp"
#include "core/games/tron/tron.hpp"

namespace gadgetry::tron {
namespace {

class FaceTracer {
public:
    FaceTracer(const Board& plan, const tours::SlotLayout& layout, const Scales& scales)
        : plan_(plan),
          layout_(layout),
          scales_(scales),
          ticks_(tiles::stepsTo(layout.locations.front().centre, plan.extent(),
                                [this](Cell cell) { return isInside(cell); })),
          traced_(plan.extent(), false) {}

    std::vector<Face> trace() {
        std::vector<Face> faces;
        for (const Berth& berth : berths()) {
            if (!traced_[berth.cell]) {
                faces.push_back(faceEndingAt(berth));
            }
        }
        return faces;
    }

private:
    /// A cell of a border, beside a corner of a square of the lattice that a rectangle can fill.
    struct Berth {
        Cell cell;
        Direction along;
        Direction away;
    };

    bool isInside(Cell cell) const { return plan_.ground(cell) != wall; }

    /// The first tick in which the player could ride into a cell of a border.
    int exposureOf(Cell cell) const {
        int soonest = countOf(ticks_);
        for (const Direction direction : allDirections) {
            if (const Cell next = cell + stepOf(direction); isInside(next)) {
                soonest = std::min(soonest, ticks_[tiles::indexIn(plan_.extent(), next)] + 1);
            }
        }
        return soonest;
    }

    /// The farthest from the player first, since the most can be left to draw where it comes last.
    std::vector<Berth> berths() const {
        std::vector<Berth> found;
        for (const tours::SlotLayout::Path& path : layout_.paths) {
            for (int index = 0; index + 1 < countOf(path.cells); index += scales_.pitch) {
                const Direction along = directionFrom(path.cells[index], path.cells[index + 1]);
                const Cell beside = path.cells[index + scales_.rectangleInset()];
                for (const Direction away : {turned(along, 1), turned(along, -1)}) {
                    if (plan_.extent().contains(beside + stepOf(away, scales_.pitch - 2))) {
                        found.push_back({beside + stepOf(away), along, away});
                    }
                }
            }
        }
        std::ranges::stable_sort(found, std::greater(),
                                 [this](const Berth& berth) { return exposureOf(berth.cell); });
        return found;
    }

    /// Keeps the graph on one side, and comes back to the berth.
    std::vector<Cell> borderTo(const Berth& berth) {
        const int towardsGraph = turned(berth.along, 1) == berth.away ? -1 : 1;
        std::vector<Cell> border;
        Cell cell = berth.cell;
        Direction heading = berth.along;
        do {
            heading = turned(heading, towardsGraph);
            while (isInside(cell + stepOf(heading))) {
                heading = turned(heading, -towardsGraph);
            }
            cell = cell + stepOf(heading);
            assert(!traced_[cell]);
            traced_.set(border.emplace_back(cell), true);
        } while (cell != berth.cell);
        return border;
    }

    Face faceEndingAt(const Berth& berth) {
        Face face{borderTo(berth)};
        face.border = countOf(face.course);
        for (int index = 0; index < face.border; ++index) {
            face.headStart = std::max(face.headStart, index + 1 - exposureOf(face.course[index]));
        }
        const int width = scales_.rectangleWidth();
        for (int index = 0; countOf(face.course) < face.headStart + scales_.race; ++index) {
            const int row = index / width;
            const int column = row % 2 == 0 ? index % width : width - 1 - index % width;
            face.course.push_back(berth.cell + stepOf(berth.away, row + 1) +
                                  stepOf(berth.along, column));
        }
        return face;
    }

    const Board& plan_;
    const tours::SlotLayout& layout_;
    const Scales& scales_;
    std::vector<int> ticks_;
    tiles::CellMap<bool> traced_;
};

}  // namespace

std::vector<Face> facesOf(const Board& plan, const tours::SlotLayout& layout,
                          const Scales& scales) {
    return FaceTracer(plan, layout, scales).trace();
}

}  // namespace gadgetry::tron
