#include "core/games/mindbender/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/connectivity/connectivity.hpp"
#include "core/games/connectivity/reduction/sources.hpp"
#include "core/games/mindbender/mindbender.hpp"

namespace gadgetry::mindbender {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {{.sourceGame = "connectivity",
                   .id = "gnomes",
                   .name = game().descriptor().name,
                   .citation = tiles::vigliettaSection("3.6"),
                   .stages = {connectivity::beamLevel(game())},
                   .showpiece = connectivity::arrowDiamond,
                   .trialSize = 6,
                   .sample = connectivity::randomArrows}};
    return own;
}

}  // namespace gadgetry::mindbender
