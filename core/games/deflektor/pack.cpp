#include "core/games/deflektor/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/connectivity/connectivity.hpp"
#include "core/games/connectivity/reduction/sources.hpp"
#include "core/games/deflektor/deflektor.hpp"
#include "core/games/deflektor/reduction/phases.hpp"

namespace gadgetry::deflektor {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {{.sourceGame = "deflektor",
                   .id = "phases",
                   .name = msg("route", "Undirected connectivity"),
                   .citation = tiles::vigliettaSection("3.2"),
                   .stages = {phaseGraph()},
                   .showpiece = shutterLevel},
                  {.sourceGame = "connectivity",
                   .id = "mirrors",
                   .name = game().descriptor().name,
                   .citation = "Gadgetry's own",
                   .stages = {connectivity::beamLevel(game())},
                   .showpiece = connectivity::plainDiamond,
                   .trialSize = 6,
                   .sample = connectivity::randomEdges}};
    return own;
}

}  // namespace gadgetry::deflektor
