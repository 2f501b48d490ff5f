#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::hive {

GamePack pack();

}  // namespace gadgetry::hive
