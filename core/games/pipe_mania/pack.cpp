#include "core/games/pipe_mania/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/pipe_mania/pipe_mania.hpp"
#include "core/games/pipe_mania/reduction/tour.hpp"

namespace gadgetry::pipes {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::tourRoute("coils", game().descriptor().name,
                                      tiles::vigliettaSection("3.8"), {tourLevel()})};
    return own;
}

}  // namespace gadgetry::pipes
