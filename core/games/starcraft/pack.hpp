#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::starcraft {

GamePack pack();

}  // namespace gadgetry::starcraft
