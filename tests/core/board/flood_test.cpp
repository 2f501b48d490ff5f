#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/edit/grid_edits.hpp"

namespace gadgetry::test {
namespace {

/// By relaxing every cell until nothing changes.
std::map<ElementId, int> plainDistances(const std::set<ElementId>& open, Cell first) {
    std::map<ElementId, int> distances = {{ElementId::of(first), 0}};
    for (std::map<ElementId, int> before; std::exchange(before, distances) != distances;) {
        for (const auto& [cell, distance] : before) {
            for (const Cell step : gridSteps) {
                if (open.contains(ElementId::of(cell.cell() + step))) {
                    distances.try_emplace(ElementId::of(cell.cell() + step), distance + 1);
                }
            }
        }
    }
    return distances;
}

TEST(Floods, MeetEveryJoinedCellOnceAndNearestFirst) {
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        std::set<ElementId> open;
        for (const Cell cell : boxCells({{-6, -6}, {13, 13}})) {
            if (!random.oneIn(3)) {
                open.insert(ElementId::of(cell));
            }
        }
        std::map<ElementId, int> distances = {{ElementId::of({}), 0}};
        const std::vector<Cell> met = floodCells({Cell()}, gridSteps, [&](Cell to, Cell from) {
            return open.contains(ElementId::of(to)) &&
                   distances.try_emplace(ElementId::of(to), distances[ElementId::of(from)] + 1)
                       .second;
        });
        EXPECT_EQ(distances, plainDistances(open, {})) << "seed " << seed;
        EXPECT_EQ(met.size(), distances.size());
    }
}

TEST(Floods, AnEndlessOneIsInterrupted) {
    Budget budget({.megabytes = 20});
    EXPECT_FALSE(runInterruptibly(
        budget, [] { floodCells({Cell()}, gridSteps, [](Cell, Cell) { return true; }); }));
    EXPECT_EQ(budget.reason(), StopReason::Memory);
}

}  // namespace
}  // namespace gadgetry::test
