#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::doom {

GamePack pack();

}  // namespace gadgetry::doom
