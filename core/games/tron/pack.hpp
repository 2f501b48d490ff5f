#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::tron {

GamePack pack();

}  // namespace gadgetry::tron
