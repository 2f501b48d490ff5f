#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::connectivity {

GamePack pack();

}  // namespace gadgetry::connectivity
