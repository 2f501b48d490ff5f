#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::formula {

GamePack pack();

}  // namespace gadgetry::formula
