#include "core/games/graph/pack.hpp"

#include "core/games/graph/graph.hpp"

namespace gadgetry::hamilton {

GamePack pack() {
    return builtInPack(game(), {{msg("manual", "Graphs"), "graphs"}});
}

}  // namespace gadgetry::hamilton
