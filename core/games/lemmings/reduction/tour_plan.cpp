#include "core/games/lemmings/reduction/tour_plan.hpp"

#include <algorithm>

#include "core/graph/graph_builder.hpp"
#include "core/graph/planar/orthogonal_layout.hpp"

namespace gadgetry::lemmings {
namespace {

using tours::LocationId;

/// From a room's corner to where the lines of its row and column meet. The shafts run beside it.
constexpr Cell roomAxis{roomExtent.width + 1, roomExtent.height / 2};

/// Spreads the tiles over cells. Only a row or column with a room in it is wide.
class Grid {
public:
    explicit Grid(const OrthogonalLayout& tiles) {
        constexpr int shaftAndWall = 3;
        for (int x = 0; x < tiles.extent.width; ++x) {
            const bool isWide = std::ranges::count(tiles.nodes, x, &Cell::x) > 0;
            columns_.push_back(extent_.width + (isWide ? roomAxis.x : 0));
            extent_.width = columns_.back() + shaftAndWall;
        }
        for (int y = 0; y < tiles.extent.height; ++y) {
            // Rooms share their outer rows, which are steel.
            const int radius =
                std::ranges::count(tiles.nodes, y, &Cell::y) > 0 ? roomAxis.y - 1 : 0;
            rows_.push_back(extent_.height + radius);
            extent_.height = rows_.back() + radius + 2;
        }
    }

    Extent extent() const { return extent_; }

    Cell axisOf(Cell tile) const { return {columns_[tile.x], rows_[tile.y]}; }

private:
    Extent extent_{1, 1};
    std::vector<int> columns_;
    std::vector<int> rows_;
};

/// From the cell outside a gate to the line of the room's row or column.
std::vector<Cell> stubOf(Cell corner, Direction side) {
    const Cell outside = corner + gateOf(side) + Cell{side == Direction::Left ? -1 : 1, 0};
    if (stepOf(side).y == 0) {
        return {outside};
    }
    return {outside, {corner.x + roomAxis.x, outside.y}};
}

TourPlan::Passage route(TourPlan& plan, const Grid& grid, const std::vector<Cell>& tiles,
                        TourPlan::Passage passage) {
    const Direction out = directionFrom(tiles[0], tiles[1]);
    const Direction in = directionFrom(tiles.back(), tiles[tiles.size() - 2]);
    if (passage.from != plan.end()) {
        plan.locations[passage.from.value].room.arms[out] = Arm::Out;
    }
    plan.locations[passage.to.value].room.arms[in] = Arm::In;
    passage.door = plan[passage.from].corner + gateOf(out);
    passage.corners = stubOf(plan[passage.from].corner, out);
    for (std::size_t index = 1; index + 1 < tiles.size(); ++index) {
        if (directionFrom(tiles[index - 1], tiles[index]) !=
            directionFrom(tiles[index], tiles[index + 1])) {
            passage.corners.push_back(grid.axisOf(tiles[index]));
        }
    }
    const std::vector<Cell> arrival = stubOf(plan[passage.to].corner, in);
    passage.corners.insert(passage.corners.end(), arrival.rbegin(), arrival.rend());
    return passage;
}

}  // namespace

TourPlan planTour(const Board& graph, Budget& budget) {
    const NodeIndex index(graph);
    OrthogonalRequest request{index.count() + 1, {}, {}};
    request.rightAngles.resize(request.nodes);
    std::vector<ElementId> sources;
    for (const auto& [id, edge] : graph.edges()) {
        request.edges.emplace_back(index.of(edge.from), index.of(edge.to));
        sources.push_back(id);
    }
    using Ends = std::pair<int, int>;
    const bool hasOneWayIn = std::ranges::count(request.edges, 0, &Ends::second) == 1;
    const auto cut =
        std::ranges::find(request.edges, 0, hasOneWayIn ? &Ends::second : &Ends::first) -
        request.edges.begin();
    const int head = std::exchange(request.edges[cut].second, index.count());
    const ElementId cutSource = sources[cut];
    request.edges.emplace_back(index.count(), head);
    sources.push_back(cutSource);

    const OrthogonalLayout tiles = layOutOrthogonally(request, budget);
    const Grid grid(tiles);
    TourPlan plan{grid.extent(), {}, {}};
    const auto nextCorner = [&] {
        return grid.axisOf(tiles.nodes[plan.locations.size()]) - roomAxis;
    };
    for (const auto& [id, node] : graph.nodes()) {
        plan.locations.push_back({id, node.name, nextCorner()});
    }
    plan.locations.push_back({cutSource, {}, nextCorner(), {{}, true}});
    for (std::size_t edge = 0; edge < sources.size(); ++edge) {
        const auto [from, to] = request.edges[edge];
        plan.passages.push_back(route(plan, grid, tiles.edges[edge].tiles,
                                      {sources[edge], LocationId(from), LocationId(to), {}, {}}));
    }
    return plan;
}

}  // namespace gadgetry::lemmings
