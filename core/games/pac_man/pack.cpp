#include "core/games/pac_man/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/pac_man/pac_man.hpp"
#include "core/games/pac_man/reduction/tour.hpp"

namespace gadgetry::pacman {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::tourRoute("patrols", game().descriptor().name,
                                      tiles::vigliettaSection("3.7"), {tourLevel()})};
    // The level grows so fast that only the smallest one can be taken in at a glance.
    own.routes.front().showpiece = hamilton::tetrahedronGraph;
    return own;
}

}  // namespace gadgetry::pacman
