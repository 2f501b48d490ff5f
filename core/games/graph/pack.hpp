#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::hamilton {

GamePack pack();

}  // namespace gadgetry::hamilton
