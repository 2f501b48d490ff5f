#include "core/board/outlines.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/id.hpp"
#include "core/board/hex.hpp"

namespace gadgetry {
namespace {

/// Cells, as runs that neither touch nor overlap.
class RunSet {
public:
    explicit RunSet(std::vector<Run> runs) {
        std::ranges::sort(runs, {}, &Run::first);
        for (const Run& run : runs) {
            Run* last = runs_.empty() ? nullptr : &runs_.back();
            if (last != nullptr && last->first.index == run.first.index &&
                run.first.part <= last->first.part + last->count) {
                last->count = std::max(last->count, run.first.part + run.count - last->first.part);
            } else {
                runs_.push_back(run);
            }
        }
    }

    const std::vector<Run>& runs() const { return runs_; }

    bool contains(Cell cell) const {
        const auto after = std::ranges::upper_bound(runs_, ElementId::of(cell), {}, &Run::first);
        return after != runs_.begin() && std::prev(after)->contains(ElementId::of(cell));
    }

private:
    std::vector<Run> runs_;
};

/// A cell, and the index of the step that leads out of the region from it.
using HexSide = std::pair<ElementId, int>;

constexpr int westSide = 3;

/// The next side of the border, clockwise round the region.
HexSide sideAfter(const RunSet& region, HexSide side) {
    const int onward = (side.second + 1) % 6;
    const Cell neighbour = side.first.cell() + hexSteps[onward];
    return region.contains(neighbour) ? HexSide(ElementId::of(neighbour), (side.second + 5) % 6)
                                      : HexSide(side.first, onward);
}

/// Twice its middle, which is whole in axial coordinates.
Cell doubledMiddleOf(HexSide side) {
    return side.first.cell() + side.first.cell() + hexSteps[side.second];
}

}  // namespace

std::vector<Polygon> bordersOfHexes(const std::vector<Run>& runs) {
    const RunSet region(runs);
    std::vector<Polygon> borders;
    // Every border passes the west end of some run.
    std::set<ElementId> passed;
    for (const Run& run : region.runs()) {
        if (passed.contains(run.first)) {
            continue;
        }
        Polygon& border = borders.emplace_back();
        const HexSide first(run.first, westSide);
        HexSide side = first;
        Cell heading;
        do {
            if (side.second == westSide) {
                passed.insert(side.first);
            }
            const HexSide next = sideAfter(region, side);
            const Cell step = doubledMiddleOf(next) - doubledMiddleOf(side);
            if (std::exchange(heading, step) != step) {
                border.push_back(hexCentre(doubledMiddleOf(side)) * 0.5);
            }
            side = next;
        } while (side != first);
    }
    return borders;
}

bool encloses(const Polygon& convex, Point point) {
    bool isLeftOfOne = false;
    bool isRightOfOne = false;
    for (int corner = 0; corner < countOf(convex); ++corner) {
        const Point side = convex[(corner + 1) % countOf(convex)] - convex[corner];
        const Point offset = point - convex[corner];
        const double turn = side.x * offset.y - side.y * offset.x;
        isLeftOfOne = isLeftOfOne || turn < 0;
        isRightOfOne = isRightOfOne || turn > 0;
    }
    return isLeftOfOne != isRightOfOne;
}

}  // namespace gadgetry
