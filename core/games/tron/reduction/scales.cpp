#include "core/games/tron/reduction/scales.hpp"

#include <algorithm>
#include <numeric>

#include "core/frameworks/tiles/stamping.hpp"

namespace gadgetry::tron {
namespace {

/// The cells of each path outside the locations, shortest first.
std::vector<int> pathLengths(const tours::SlotLayout& unit, const Scales& scales) {
    const auto radiusOf = [&](tours::LocationId id) {
        return id.value == 0 ? startRadius : scales.radius;
    };
    std::vector<int> lengths;
    lengths.reserve(unit.paths.size());
    for (const tours::SlotLayout::Path& path : unit.paths) {
        lengths.push_back((countOf(path.cells) - 1) * scales.pitch - radiusOf(path.from) -
                          radiusOf(path.to) - 1);
    }
    std::ranges::sort(lengths);
    return lengths;
}

}  // namespace

Scales scalesFor(const tours::SlotLayout& unit) {
    constexpr int startCells = (2 * startRadius + 1) * (2 * startRadius + 1);
    // The start is small, and the dead end makes up for it. A ride has one path more than that.
    const int locations = unit.nodeCount();
    const int paths = locations + 1;
    for (Scales scales{2, 12};; ++scales.radius) {
        const int area = scales.side() * scales.side();
        std::vector<int> lengths;
        for (;; ++scales.pitch) {
            tiles::sizeOfLevel(
                {unit.extent.width * scales.pitch, unit.extent.height * scales.pitch});
            lengths = pathLengths(unit, scales);
            scales.race = (locations - 1) * area + startCells +
                          std::reduce(lengths.end() - paths, lengths.end()) + 1;
            if (scales.rectangleWidth() * scales.mostRectangleRows() >= scales.race) {
                break;
            }
        }
        // A meander leaves fewer cells of a location unused than one side has.
        const int shortestTour = locations * (area - scales.side()) +
                                 std::reduce(lengths.begin(), lengths.begin() + paths);
        if (shortestTour >= scales.race) {
            return scales;
        }
    }
}

}  // namespace gadgetry::tron
