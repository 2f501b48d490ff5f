#pragma once

#include "core/games/lemmings/tribe.hpp"

namespace gadgetry::lemmings {

/// From one tick in which a Basher can be given to the next.
Verdict searchTribe(const Tribe& tribe, SolveOptions options, Budget& budget);

}  // namespace gadgetry::lemmings
