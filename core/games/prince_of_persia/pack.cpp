#include "core/games/prince_of_persia/pack.hpp"

#include "core/games/maze/reduction/block_routes.hpp"
#include "core/games/prince_of_persia/prince_of_persia.hpp"
#include "core/games/prince_of_persia/reduction/gates_for_walls.hpp"
#include "core/games/prince_of_persia/reduction/style.hpp"

namespace gadgetry::prince {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = maze::routesThroughBlocks(blockStyle(), "pedestals", "3.9");
    for (Route& route : maze::routesThroughBlocks(blockStyle(), "no-walls", "3.9")) {
        route.name = msg("route", "Prince of Persia without walls");
        route.stages.push_back(gatesForWalls());
        own.routes.push_back(std::move(route));
    }
    return own;
}

}  // namespace gadgetry::prince
