#pragma once

#include "core/games/lemmings/rules/physics.hpp"

namespace gadgetry::lemmings {

/// From one tick in which a Basher can be given to the next.
Verdict searchLevel(const LemmingsPhysics& physics, SolveOptions options, Budget& budget);

}  // namespace gadgetry::lemmings
