#include "core/games/schaefer/pack.hpp"

#include "core/games/schaefer/schaefer.hpp"

namespace gadgetry::schaefer {

GamePack pack() {
    return builtInPack(game(), {});
}

}  // namespace gadgetry::schaefer
