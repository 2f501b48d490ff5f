#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::circuit {

GamePack pack();

}  // namespace gadgetry::circuit
