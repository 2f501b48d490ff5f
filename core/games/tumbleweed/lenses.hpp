#pragma once

#include <vector>

#include "core/game/lens.hpp"

namespace gadgetry::tumbleweed {

std::vector<Lens> sightLenses();

}  // namespace gadgetry::tumbleweed
