#pragma once

#include "core/reductions/snowman/level_plan.hpp"

namespace gadgetry::reductions {

/// Writes the planned level step by step. The stage has no guide yet.
Stage buildLevel(const Board& source, const ncl::Network& network, const LevelPlan& plan,
                 Budget& budget);

}  // namespace gadgetry::reductions
