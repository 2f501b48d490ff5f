#include "core/games/starcraft/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/starcraft/reduction/tour.hpp"
#include "core/games/starcraft/starcraft.hpp"

namespace gadgetry::starcraft {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::tourRoute("canyons", game().descriptor().name,
                                      tiles::vigliettaSection("3.12"), {tourLevel()})};
    return own;
}

}  // namespace gadgetry::starcraft
