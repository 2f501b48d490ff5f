#include "core/games/spiders/reduction/comb_order.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace gadgetry::spiders {

namespace {

/// Whether all the inner comb's legs lie between two neighbouring legs of the outer one, or beyond
/// them all.
bool fitsBetweenLegs(const std::vector<int>& inner, const std::vector<int>& outer) {
    const auto below = std::ranges::upper_bound(outer, inner.front());
    return below == outer.end() || *below >= inner.back();
}

int crossingsOf(const WebPlan& plan, const CombOrder& order) {
    std::vector<std::vector<int>> levels(plan.legs.size());
    std::ranges::transform(plan.legs, levels.begin(),
                           [&](const auto& legs) { return order.levelsOf(legs); });
    int crossings = 0;
    for (int one = 0; one < plan.terms(); ++one) {
        for (int other = 0; other < one; ++other) {
            const bool meet = order.onLeft[one] == order.onLeft[other] && !levels[one].empty() &&
                              !levels[other].empty();
            crossings += meet && !fitsBetweenLegs(levels[one], levels[other]) &&
                                 !fitsBetweenLegs(levels[other], levels[one])
                             ? 1
                             : 0;
        }
    }
    return crossings;
}

std::int64_t untidinessOf(const CombOrder& order) {
    constexpr std::int64_t perCrossing = 1000;
    return perCrossing * order.crossings + 3 * std::ranges::count(order.onLeft, true) +
           std::ranges::count(order.flipped, true);
}

void vary(CombOrder& order, Random& random) {
    std::vector<bool>& choices = random.oneIn(2) ? order.flipped : order.onLeft;
    choices[random.below(countOf(choices))].flip();
}

}  // namespace

std::vector<int> CombOrder::levelsOf(const std::vector<WebPlan::Leg>& legs) const {
    std::vector<int> levels(legs.size());
    std::ranges::transform(legs, levels.begin(),
                           [this](const WebPlan::Leg& leg) { return levelOf(leg.lane); });
    std::ranges::sort(levels);
    return levels;
}

CombOrder chooseCombOrder(const WebPlan& plan, Budget& budget) {
    CombOrder best{std::vector<bool>(plan.rows()), std::vector<bool>(plan.terms())};
    best.crossings = crossingsOf(plan, best);

    constexpr int mostComparisons = 4'000'000;
    Random random(0);
    for (int tries = std::min(400 * plan.terms(), mostComparisons / plan.terms() / plan.terms());
         tries > 0 && untidinessOf(best) > 0; --tries) {
        spendOrRefuse(budget, 0);
        CombOrder varied = best;
        for (int changes = random.between(1, 3); changes > 0; --changes) {
            vary(varied, random);
        }
        varied.crossings = crossingsOf(plan, varied);
        if (untidinessOf(varied) <= untidinessOf(best)) {
            best = std::move(varied);
        }
    }
    return best;
}

}  // namespace gadgetry::spiders
