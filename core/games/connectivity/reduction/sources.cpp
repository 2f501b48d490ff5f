#include "core/games/connectivity/reduction/sources.hpp"

#include "core/games/connectivity/connectivity.hpp"

namespace gadgetry::connectivity {

Board plainDiamond() {
    return game().read(JsonView::parse(R"({
        "nodes": [{"id": "s", "x": 0, "y": 90}, {"id": "a", "x": 140, "y": 0},
                  {"id": "b", "x": 140, "y": 180}, {"id": "t", "x": 280, "y": 90}],
        "edges": [["s", "a"], ["a", "b"], ["b", "s"], ["b", "t"], ["t", "a"]],
        "start": "s", "goal": "t"})"));
}

Board arrowDiamond() {
    const Board plain = plainDiamond();
    Board directed = plain;
    for (const auto& [id, edge] : plain.edges()) {
        directed.setEdge(id, Edge{edge.from, edge.to, true});
    }
    return directed;
}

std::shared_ptr<const Reduction> beamLevel(const optics::LightGame& target) {
    return beams::beamReduction(target, builtInResources(), "nodes", {token, goal});
}

}  // namespace gadgetry::connectivity
