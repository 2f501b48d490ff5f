#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::lode {

GamePack pack();

}  // namespace gadgetry::lode
