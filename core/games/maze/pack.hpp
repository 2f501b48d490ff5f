#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::maze {

GamePack pack();

}  // namespace gadgetry::maze
