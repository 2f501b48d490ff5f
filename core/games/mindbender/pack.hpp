#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::mindbender {

GamePack pack();

}  // namespace gadgetry::mindbender
