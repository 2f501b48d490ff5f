#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::prince {

GamePack pack();

}  // namespace gadgetry::prince
