#include "core/games/lode_runner/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/lode_runner/lode_runner.hpp"
#include "core/games/lode_runner/reduction/tour.hpp"

namespace gadgetry::lode {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::tourRoute("guards", game().descriptor().name,
                                      tiles::vigliettaSection("3.5"), {tourLevel()})};
    return own;
}

}  // namespace gadgetry::lode
