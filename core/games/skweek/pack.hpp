#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::skweek {

GamePack pack();

}  // namespace gadgetry::skweek
