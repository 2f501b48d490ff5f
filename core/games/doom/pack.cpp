#include "core/games/doom/pack.hpp"

#include "core/games/doom/doom.hpp"
#include "core/games/doom/reduction/style.hpp"
#include "core/games/maze/reduction/block_routes.hpp"

namespace gadgetry::doom {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = maze::routesThroughBlocks(blockStyle(), "lines", "3.3");
    return own;
}

}  // namespace gadgetry::doom
