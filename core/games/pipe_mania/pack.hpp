#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::pipes {

GamePack pack();

}  // namespace gadgetry::pipes
