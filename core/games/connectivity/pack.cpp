#include "core/games/connectivity/pack.hpp"

#include "core/games/connectivity/connectivity.hpp"

namespace gadgetry::connectivity {

GamePack pack() {
    return builtInPack(game(), {});
}

}  // namespace gadgetry::connectivity
