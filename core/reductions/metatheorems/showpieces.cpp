#include "core/games/circuit/circuit.hpp"
#include "core/games/hamilton/hamilton.hpp"
#include "core/reductions/metatheorems/metatheorems.hpp"

namespace gadgetry::meta {

Board tetrahedronGraph() {
    return hamilton::makeGame()->read(JsonView::parse(R"({
        "nodes": [{"id": "a", "x": 0, "y": -190}, {"id": "b", "x": 165, "y": 95},
                  {"id": "c", "x": -165, "y": 95}, {"id": "d", "x": 0, "y": 0}],
        "edges": [["a", "b"], ["b", "c"], ["c", "a"], ["a", "d"], ["b", "d"], ["c", "d"]]})"));
}

Board prismGraph() {
    return hamilton::makeGame()->read(JsonView::parse(R"({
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

Board majorityCircuit() {
    return circuit::makeGame()->read(JsonView::parse(R"({
        "nodes": [{"id": "x", "x": 0, "y": 0, "gate": "true"},
                  {"id": "y", "x": 0, "y": 120, "gate": "false"},
                  {"id": "z", "x": 0, "y": 240, "gate": "true"},
                  {"id": "both", "x": 140, "y": 0, "gate": "and"},
                  {"id": "one", "x": 140, "y": 120, "gate": "or"},
                  {"id": "two", "x": 280, "y": 180, "gate": "and"},
                  {"id": "most", "x": 420, "y": 90, "gate": "or"}],
        "edges": [["x", "both"], ["y", "both"], ["x", "one"], ["y", "one"], ["one", "two"],
                  ["z", "two"], ["both", "most"], ["two", "most"]],
        "output": "most"})"));
}

}  // namespace gadgetry::meta
