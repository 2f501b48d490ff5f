#include "core/games/skweek/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/skweek/reduction/tour.hpp"
#include "core/games/skweek/skweek.hpp"

namespace gadgetry::skweek {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {hamilton::tourRoute("cracks", game().descriptor().name,
                                      tiles::vigliettaSection("3.11"), {tourLevel()})};
    return own;
}

}  // namespace gadgetry::skweek
