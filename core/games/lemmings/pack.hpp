#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::lemmings {

GamePack pack();

}  // namespace gadgetry::lemmings
