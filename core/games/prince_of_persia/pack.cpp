#include "core/games/prince_of_persia/pack.hpp"

#include "core/games/maze/reduction/block_routes.hpp"
#include "core/games/prince_of_persia/prince_of_persia.hpp"
#include "core/games/prince_of_persia/reduction/style.hpp"

namespace gadgetry::prince {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = maze::routesThroughBlocks(blockStyle(), "pedestals", "3.9");
    return own;
}

}  // namespace gadgetry::prince
