#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::tumbleweed {

GamePack pack();

}  // namespace gadgetry::tumbleweed
