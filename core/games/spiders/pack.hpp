#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::spiders {

GamePack pack();

}  // namespace gadgetry::spiders
