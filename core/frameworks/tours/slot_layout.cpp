#include "core/frameworks/tours/slot_layout.hpp"

#include "core/board/edit/grid_edits.hpp"
#include "core/board/grid_json.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/graph/planar/orthogonal_layout.hpp"

namespace gadgetry::tours {
namespace {

Cell slotTileOf(const OrthogonalLayout::Course& course) {
    return course.tiles[course.slots.front()];
}

Direction slotHeadingOf(const OrthogonalLayout::Course& course) {
    return directionFrom(slotTileOf(course), course.tiles[course.slots.front() + 1]);
}

Spacing spacingFor(const OrthogonalLayout& tiles, const SlotSizes& sizes) {
    std::vector<Spacing::Demand> demands;
    demands.reserve(tiles.nodes.size() + tiles.edges.size());
    for (const Cell tile : tiles.nodes) {
        demands.push_back({tile, {sizes.locationRadius, sizes.locationRadius}});
    }
    for (const OrthogonalLayout::Course& course : tiles.edges) {
        const bool isUpright = stepOf(slotHeadingOf(course)).x == 0;
        const Reach path = isUpright ? sizes.uprightPath.value_or(sizes.path) : sizes.path;
        const Reach reach = &course == &tiles.edges.back() ? sizes.exitPath : path;
        demands.push_back({slotTileOf(course), reach.towards(slotHeadingOf(course))});
    }
    return {tiles.extent, demands, 1};
}

using CentreOfTile = std::function<Cell(Cell tile)>;

std::vector<Cell> cellsAlong(const OrthogonalLayout::Course& course, const CentreOfTile& centreOf) {
    std::vector<Cell> cells = {centreOf(course.tiles.front())};
    for (const Cell tile : course.tiles) {
        const std::vector<Cell> leg = lineCells(cells.back(), centreOf(tile));
        cells.insert(cells.end(), leg.begin() + 1, leg.end());
    }
    return cells;
}

/// The graph with the exit hung on its first node.
OrthogonalRequest requestFor(const Board& graph, int slotsPerEdge) {
    const NodeIndex index(graph);
    OrthogonalRequest request{index.count() + 1, {}, {}, slotsPerEdge};
    request.rightAngles.resize(request.nodes);
    for (const auto& [id, edge] : graph.edges()) {
        request.edges.emplace_back(index.of(edge.from), index.of(edge.to));
    }
    request.edges.emplace_back(0, index.count());
    return request;
}

SlotLayout spreadOut(const Board& graph, const OrthogonalRequest& request,
                     const OrthogonalLayout& tiles, Extent extent, const CentreOfTile& centreOf) {
    const ElementId start = graph.nodes().begin()->first;
    SlotLayout layout{extent, {}, {}};
    for (const auto& [id, node] : graph.nodes()) {
        layout.locations.push_back({id, node.name, centreOf(tiles.nodes[layout.locations.size()])});
    }
    layout.locations.push_back({start, {}, centreOf(tiles.nodes.back())});
    auto source = graph.edges().begin();
    for (std::size_t edge = 0; edge < tiles.edges.size(); ++edge) {
        const OrthogonalLayout::Course& course = tiles.edges[edge];
        const bool hasSlot = !course.slots.empty();
        layout.paths.push_back(
            {source == graph.edges().end() ? start : source++->first,
             LocationId(request.edges[edge].first), LocationId(request.edges[edge].second),
             cellsAlong(course, centreOf), hasSlot ? centreOf(slotTileOf(course)) : Cell(),
             hasSlot ? slotHeadingOf(course) : Direction::Right});
    }
    return layout;
}

}  // namespace

SlotLayout layOutSlots(const Board& graph, const SlotSizes& sizes, Budget& budget) {
    const OrthogonalRequest request = requestFor(graph, 1);
    const OrthogonalLayout tiles = layOutOrthogonally(request, budget);
    const Spacing spacing = spacingFor(tiles, sizes);
    return spreadOut(graph, request, tiles, spacing.extent(),
                     [&](Cell tile) { return spacing.centreOf(tile); });
}

SlotLayout layOutOnLattice(const Board& graph, const std::function<int(int)>& pitchFor, int margin,
                           Budget& budget) {
    const OrthogonalRequest request = requestFor(graph, 0);
    const OrthogonalLayout tiles = layOutOrthogonally(request, budget);
    int length = 0;
    for (const OrthogonalLayout::Course& course : tiles.edges) {
        length += countOf(cellsAlong(course, [](Cell tile) { return tile; })) - 1;
    }
    const int pitch = pitchFor(length);
    const Extent extent{margin + pitch * tiles.extent.width, margin + pitch * tiles.extent.height};
    if (const std::optional<Message> reason = whyTooLarge(extent)) {
        refuse(*reason);
    }
    return spreadOut(graph, request, tiles, extent, [&](Cell tile) {
        return Cell{margin + pitch * tile.x, margin + pitch * tile.y};
    });
}

}  // namespace gadgetry::tours
