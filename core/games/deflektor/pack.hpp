#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::deflektor {

GamePack pack();

}  // namespace gadgetry::deflektor
