#include "core/games/lemmings/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/lemmings/lemmings.hpp"
#include "core/games/lemmings/reduction/tour.hpp"

namespace gadgetry::lemmings {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::directedTourRoute("prisoners", game().descriptor().name,
                                              tiles::vigliettaSection("3.4"), {tourLevel()})};
    return own;
}

}  // namespace gadgetry::lemmings
