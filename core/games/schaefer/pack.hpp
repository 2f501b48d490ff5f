#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::schaefer {

GamePack pack();

}  // namespace gadgetry::schaefer
