#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::pacman {

GamePack pack();

}  // namespace gadgetry::pacman
