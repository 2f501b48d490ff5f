#include "core/reductions/metatheorems/slot_layout.hpp"

#include "core/graph/graph_builder.hpp"
#include "core/planar/orthogonal_layout.hpp"
#include "core/reductions/metatheorems/maze_writer.hpp"

namespace gadgetry::meta {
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
        const Reach reach = &course == &tiles.edges.back() ? sizes.exitPath : sizes.path;
        demands.push_back({slotTileOf(course), reach.towards(slotHeadingOf(course))});
    }
    return {tiles.extent, demands, 1};
}

std::vector<Cell> cellsAlong(const OrthogonalLayout::Course& course, const Spacing& spacing) {
    std::vector<Cell> cells = {spacing.centreOf(course.tiles.front())};
    for (const Cell tile : course.tiles) {
        const std::vector<Cell> leg = cellsBetween(cells.back(), spacing.centreOf(tile));
        cells.insert(cells.end(), leg.begin() + 1, leg.end());
    }
    return cells;
}

}  // namespace

SlotLayout layOutSlots(const Board& graph, const SlotSizes& sizes, Budget& budget) {
    const NodeIndex index(graph);
    OrthogonalRequest request{index.count() + 1, {}, {}, 1};
    request.rightAngles.resize(request.nodes);
    std::vector<ElementId> sources;
    sources.reserve(graph.edges().size() + 1);
    for (const auto& [id, edge] : graph.edges()) {
        request.edges.emplace_back(index.of(edge.from), index.of(edge.to));
        sources.push_back(id);
    }
    request.edges.emplace_back(0, index.count());
    sources.push_back(index.id(0));

    const OrthogonalLayout tiles = layOutOrthogonally(request, budget);
    const Spacing spacing = spacingFor(tiles, sizes);
    SlotLayout layout{spacing.extent(), {}, {}};
    for (const auto& [id, node] : graph.nodes()) {
        layout.locations.push_back({id, node.name, spacing.centreOf(tiles.nodes[index.of(id)])});
    }
    layout.locations.push_back({index.id(0), {}, spacing.centreOf(tiles.nodes.back())});
    for (std::size_t edge = 0; edge < sources.size(); ++edge) {
        const OrthogonalLayout::Course& course = tiles.edges[edge];
        layout.paths.push_back({sources[edge], LocationId(request.edges[edge].first),
                                LocationId(request.edges[edge].second), cellsAlong(course, spacing),
                                spacing.centreOf(slotTileOf(course)), slotHeadingOf(course)});
    }
    return layout;
}

}  // namespace gadgetry::meta
