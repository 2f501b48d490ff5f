#include "core/games/tron/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/tron/reduction/tour.hpp"
#include "core/games/tron/tron.hpp"

namespace gadgetry::tron {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::tourRoute("faces", game().descriptor().name,
                                      tiles::vigliettaSection("3.13"), {tourLevel()})};
    // The level grows so fast that only the smallest one can be taken in at a glance.
    own.routes.front().showpiece = hamilton::tetrahedronGraph;
    return own;
}

}  // namespace gadgetry::tron
