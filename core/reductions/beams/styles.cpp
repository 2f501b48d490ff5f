#include "core/games/connectivity/connectivity.hpp"
#include "core/games/deflektor/deflektor.hpp"
#include "core/games/mindbender/mindbender.hpp"
#include "core/reductions/beams/beam_level.hpp"

namespace gadgetry::beams {

BeamStyle mindbenderStyle() {
    return {mindbender::game(), "mindbender/node", true,
            msg("beams",
                "The two gnomes send a beam on by either way out. To leave by the other way in, it "
                "would have to pass the polariser along both axes.")};
}

BeamStyle deflektorStyle() {
    return {deflektor::game(), "deflektor/junction", false,
            msg("beams",
                "The two mirrors join every way to every other. Nothing here can tell a way in "
                "from a way out.")};
}

Board plainDiamond() {
    return connectivity::makeGame()->read(JsonView::parse(R"({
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

}  // namespace gadgetry::beams
