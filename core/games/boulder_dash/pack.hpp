#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::boulders {

GamePack pack();

}  // namespace gadgetry::boulders
