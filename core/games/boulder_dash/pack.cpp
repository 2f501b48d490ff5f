#include "core/games/boulder_dash/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/boulder_dash/boulder_dash.hpp"
#include "core/games/boulder_dash/reduction/tour.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"

namespace gadgetry::boulders {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::tourRoute("boulders", game().descriptor().name,
                                      tiles::vigliettaSection("3.1"), {tourLevel()})};
    return own;
}

}  // namespace gadgetry::boulders
