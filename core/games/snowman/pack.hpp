#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::snowman {

GamePack pack();

}  // namespace gadgetry::snowman
