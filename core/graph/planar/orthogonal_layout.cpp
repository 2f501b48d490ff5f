#include "core/graph/planar/orthogonal_layout.hpp"

#include <algorithm>

#include "core/graph/planar/orthogonal_shape.hpp"
#include "core/graph/planar/rectilinear_graph.hpp"
#include "core/graph/planar/simple_graph.hpp"

namespace gadgetry {

namespace {

/// As a screen sees it: the longer side goes across.
int spreadOf(const OrthogonalLayout& layout) {
    const auto [shorter, longer] = std::minmax(layout.extent.width, layout.extent.height);
    return std::max(2 * longer, 3 * shorter) + shorter;
}

OrthogonalLayout drawComponent(const OrthogonalRequest& graph, Budget& budget) {
    constexpr int mostNodesRetried = 100;
    std::vector<OrthogonalLayout> layouts;
    for (const OrthogonalShape& shape :
         orthogonalShapes(graph, graph.nodes <= mostNodesRetried ? 8 : 1, budget)) {
        layouts.push_back(
            drawShape(graph, shape, std::vector(graph.edges.size(), graph.slotsPerEdge), budget));
    }
    return std::ranges::min(layouts, {}, spreadOf);
}

}  // namespace

OrthogonalLayout drawShape(const OrthogonalRequest& graph, const OrthogonalShape& shape,
                           const std::vector<int>& slots, Budget& budget) {
    RectilinearGraph lines(graph.nodes);
    std::vector<std::vector<int>> points;
    OrthogonalLayout layout;
    for (int edge = 0; edge < countOf(graph.edges); ++edge) {
        const auto [first, bends] = shape.edges[edge];
        const int earlyBends = std::abs(bends) / 2;
        Direction heading = first;
        std::vector<int>& own = points.emplace_back(1, graph.edges[edge].first);
        OrthogonalLayout::Course& course = layout.edges.emplace_back();
        for (int stop = 0; stop < std::abs(bends) + slots[edge]; ++stop) {
            own.push_back(lines.addPoint());
            lines.connect(own[stop], heading, own.back());
            if (stop >= earlyBends && stop < earlyBends + slots[edge]) {
                course.slots.push_back(stop + 1);
            } else {
                heading = turned(heading, bends > 0 ? 1 : -1);
            }
        }
        lines.connect(own.back(), heading, graph.edges[edge].second);
        own.push_back(graph.edges[edge].second);
    }
    const std::vector<int>& outer = points[shape.outerEdge];
    const Direction heading = shape.edges[shape.outerEdge].heading;
    const std::vector<Cell> cells = shape.outerOnLeft
                                        ? lines.place(outer[1], opposite(heading), budget)
                                        : lines.place(outer[0], heading, budget);
    for (const Cell cell : cells) {
        layout.extent = {std::max(layout.extent.width, cell.x + 1),
                         std::max(layout.extent.height, cell.y + 1)};
    }
    layout.nodes.assign(cells.begin(), cells.begin() + graph.nodes);
    for (std::size_t edge = 0; edge < points.size(); ++edge) {
        for (const int point : points[edge]) {
            layout.edges[edge].tiles.push_back(cells[point]);
        }
    }
    return layout;
}

OrthogonalLayout layOutOrthogonally(const OrthogonalRequest& graph, Budget& budget) {
    OrthogonalLayout whole{{},
                           std::vector<Cell>(graph.nodes),
                           std::vector<OrthogonalLayout::Course>(graph.edges.size())};
    std::vector<std::vector<int>> edgesFrom(graph.nodes);
    for (int edge = 0; edge < countOf(graph.edges); ++edge) {
        edgesFrom[graph.edges[edge].first].push_back(edge);
    }
    std::vector<int> localNode(graph.nodes);
    std::vector<int> localEdge(graph.edges.size());
    for (const Component& component : componentsOf({graph.nodes, graph.edges})) {
        OrthogonalRequest part{component.graph.nodes, {}, {}, graph.slotsPerEdge};
        std::vector<int> edges;
        for (int node = 0; node < part.nodes; ++node) {
            localNode[component.members[node]] = node;
            edges.insert(edges.end(), edgesFrom[component.members[node]].begin(),
                         edgesFrom[component.members[node]].end());
        }
        std::ranges::sort(edges);
        for (const int edge : edges) {
            localEdge[edge] = countOf(part.edges);
            part.edges.emplace_back(localNode[graph.edges[edge].first],
                                    localNode[graph.edges[edge].second]);
        }
        for (const int node : component.members) {
            const auto& angle = graph.rightAngles[node];
            part.rightAngles.push_back(
                angle ? std::optional(std::pair(localEdge[angle->first], localEdge[angle->second]))
                      : std::nullopt);
        }

        OrthogonalLayout drawn = drawComponent(part, budget);
        const bool upright = drawn.extent.height > drawn.extent.width;
        const auto placed = [&](Cell tile) {
            return Cell{whole.extent.width, 0} + (upright ? Cell{tile.y, tile.x} : tile);
        };
        for (int node = 0; node < part.nodes; ++node) {
            whole.nodes[component.members[node]] = placed(drawn.nodes[node]);
        }
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            std::ranges::transform(drawn.edges[edge].tiles, drawn.edges[edge].tiles.begin(),
                                   placed);
            whole.edges[edges[edge]] = std::move(drawn.edges[edge]);
        }
        const auto [height, width] = std::minmax(drawn.extent.width, drawn.extent.height);
        whole.extent = {whole.extent.width + width, std::max(whole.extent.height, height)};
    }
    return whole;
}

}  // namespace gadgetry
