#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::geography {

GamePack pack();

}  // namespace gadgetry::geography
