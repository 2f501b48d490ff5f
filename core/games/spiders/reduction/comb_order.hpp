#pragma once

#include "core/games/spiders/reduction/web_plan.hpp"

namespace gadgetry::spiders {

/// The lanes in a column, in the order of the prefix, and each term on its right or its left.
struct CombOrder {
    /// For each row of the prefix, whether its false lane is on top.
    std::vector<bool> flipped;
    std::vector<bool> onLeft;
    /// The pairs of terms that must cross.
    int crossings = 0;

    int levelOf(Lane lane) const {
        return 2 * (lane.value / 2) + ((lane.value % 2 == 1) != flipped[lane.value / 2] ? 1 : 0);
    }

    /// The levels of a term's legs, from the top.
    std::vector<int> levelsOf(const std::vector<WebPlan::Leg>& legs) const;
};

/// A seeded local search for few crossings, which keeps to the right side where it can.
CombOrder chooseCombOrder(const WebPlan& plan, Budget& budget);

}  // namespace gadgetry::spiders
