#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::ncl {

GamePack pack();

}  // namespace gadgetry::ncl
