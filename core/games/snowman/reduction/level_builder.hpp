#pragma once

#include "core/games/snowman/reduction/level_plan.hpp"

namespace gadgetry::snowman {

/// Writes the planned level step by step. The stage has no guide yet.
Stage buildLevel(const Board& source, const ncl::Network& network, const LevelPlan& plan,
                 Budget& budget);

}  // namespace gadgetry::snowman
