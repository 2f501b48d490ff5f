#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::bobble {

GamePack pack();

}  // namespace gadgetry::bobble
