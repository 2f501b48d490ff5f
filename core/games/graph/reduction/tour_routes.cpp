#include "core/games/graph/reduction/tour_routes.hpp"

#include "core/games/graph/graph.hpp"

namespace gadgetry::hamilton {

Route tourRoute(const char* id, Message name, std::string citation, Stages stages) {
    return {.sourceGame = descriptor().id,
            .id = id,
            .name = std::move(name),
            .citation = std::move(citation),
            .stages = std::move(stages),
            .showpiece = prismGraph,
            .trialSize = 10,
            .sample = randomCubicPlanar};
}

Route directedTourRoute(const char* id, Message name, std::string citation, Stages stages) {
    Route route = tourRoute(id, std::move(name), std::move(citation), std::move(stages));
    route.showpiece = directedPrism;
    route.trialSize = 8;
    route.sample = randomPlanarDigraph;
    return route;
}

}  // namespace gadgetry::hamilton
