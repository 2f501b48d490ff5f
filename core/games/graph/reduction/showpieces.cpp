#include "core/games/graph/graph.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"

namespace gadgetry::hamilton {

Board tetrahedronGraph() {
    return game().read(JsonView::parse(R"({
        "nodes": [{"id": "a", "x": 0, "y": -190}, {"id": "b", "x": 165, "y": 95},
                  {"id": "c", "x": -165, "y": 95}, {"id": "d", "x": 0, "y": 0}],
        "edges": [["a", "b"], ["b", "c"], ["c", "a"], ["a", "d"], ["b", "d"], ["c", "d"]]})"));
}

Board prismGraph() {
    return game().read(JsonView::parse(R"({
        "nodes": [{"id": "a", "x": 0, "y": -190}, {"id": "b", "x": 165, "y": 95},
                  {"id": "c", "x": -165, "y": 95}, {"id": "d", "x": 0, "y": -70},
                  {"id": "e", "x": 61, "y": 35}, {"id": "f", "x": -61, "y": 35}],
        "edges": [["a", "b"], ["b", "c"], ["c", "a"], ["e", "d"], ["f", "e"], ["d", "f"],
                  ["d", "a"], ["b", "e"], ["c", "f"]]})"));
}

Board directedPrism() {
    const Board prism = prismGraph();
    Board directed = prism;
    for (const auto& [id, edge] : prism.edges()) {
        directed.setEdge(id, Edge{edge.from, edge.to, true});
    }
    return directed;
}

}  // namespace gadgetry::hamilton
