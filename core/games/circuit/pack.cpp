#include "core/games/circuit/pack.hpp"

#include "core/games/circuit/circuit.hpp"

namespace gadgetry::circuit {

GamePack pack() {
    return builtInPack(game(), {});
}

}  // namespace gadgetry::circuit
