#include "core/games/snowman/solver/move_bound.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/flood.hpp"

namespace gadgetry::snowman {

namespace {

constexpr int farthest = 250;
constexpr int unreachable = 254;
/// Past these, tables take more room, and trying every split more time, than they save.
constexpr std::int64_t mostDistances = 64'000'000;
constexpr double mostSnowmanCosts = 32e6;
constexpr int mostBallsSplit = 9;

}  // namespace

MoveBound::MoveBound(const FloorPlan& plan, ZoneId zone)
    : plan_(plan),
      spots_(plan.spotsOf(zone)),
      sizes_(plan.physics().sizes),
      places_(countOf(spots_)) {
    const std::int64_t kinds = std::int64_t{places_} * sizes_;
    if (plan.physics().mixed || kinds * kinds > mostDistances) {
        return;
    }
    reaches_.resize(kinds);
    if (std::pow(kinds, sizes_) > mostSnowmanCosts) {
        return;
    }
    snowmanCosts_.resize(static_cast<std::size_t>(std::pow(kinds, sizes_)));
    sets_.resize(mostBallsSplit);
    for (unsigned set = 1; set < 1U << mostBallsSplit; ++set) {
        if (std::popcount(set) == sizes_) {
            sets_[std::countr_zero(set)].push_back(set);
        }
    }
    costOfSet_.resize(1U << mostBallsSplit);
    setsWithin_.resize(costOfSet_.size());
    for (unsigned balls = 1; balls < setsWithin_.size(); ++balls) {
        if (std::popcount(balls) % sizes_ == 0) {
            std::ranges::copy_if(sets_[std::countr_zero(balls)],
                                 std::back_inserter(setsWithin_[balls]),
                                 [&](unsigned set) { return (set & ~balls) == 0; });
        }
    }
}

int MoveBound::of(std::span<const Ball> balls, int snowLeft) {
    if (plan_.physics().mixed || balls.empty()) {
        return 0;
    }
    if (!hasEnoughSnow(balls, snowLeft)) {
        return hopeless;
    }
    if (reaches_.empty()) {
        return 0;
    }
    if (sets_.empty() || countOf(balls) > mostBallsSplit) {
        return sumOfNearestSites(balls);
    }
    const unsigned all = (1U << balls.size()) - 1;
    for (const std::vector<unsigned>& sets : sets_) {
        for (auto set = sets.begin(); set != sets.end() && *set <= all; ++set) {
            costOfSet_[*set] = knownSnowmanCost(balls, *set);
        }
    }
    return cheapestSplit(all, countOf(balls) / sizes_);
}

/// Balls never shrink, and each size that one gains takes a cell of snow.
bool MoveBound::hasEnoughSnow(std::span<const Ball> balls, int snowLeft) const {
    if (countOf(balls) % sizes_ != 0) {
        return false;
    }
    const int snowmen = countOf(balls) / sizes_;
    for (int index = 0; index < countOf(balls); ++index) {
        const int growth = index / snowmen + 1 - balls[index].size;
        snowLeft -= growth;
        if (growth < 0 || snowLeft < 0) {
            return false;
        }
    }
    return true;
}

/// By size and place, the fewest moves, at least one, that put the ball there as that part of a
/// snowman. Only the base can grow on its last move: the others land on balls.
const std::vector<MoveBound::Distance>& MoveBound::reachOf(Ball ball) {
    const auto slotOf = [this](Ball some) { return (some.size - 1) * places_ + some.place; };
    std::vector<Distance>& reach = reaches_[slotOf(ball)];
    if (!reach.empty()) {
        return reach;
    }
    reach.assign(reaches_.size(), unreachable);
    std::vector<bool> seen(reach.size());
    Flood<std::pair<Ball, int>> flood = {{ball, 0}};
    const auto arrive = [&](Ball at, int moves, bool canBeLast) {
        if (canBeLast && reach[slotOf(at)] == unreachable) {
            reach[slotOf(at)] = static_cast<Distance>(std::min(moves, farthest));
        }
        if (!seen[slotOf(at)]) {
            seen[slotOf(at)] = true;
            flood.add({at, moves});
        }
    };
    for (const auto [at, moves] : flood) {
        for (const Direction direction : allDirections) {
            if (!plan_.terrain().canRoll(spots_[at.place], direction)) {
                continue;
            }
            const Spot spot = plan_.terrain().next(spots_[at.place], direction);
            arrive({at.size, plan_.placeOf(spot)}, moves + 1, true);
            if (plan_.terrain().isSnowy(spot) && at.size < sizes_) {
                arrive({at.size + 1, plan_.placeOf(spot)}, moves + 1, at.size + 1 == sizes_);
            }
        }
    }
    return reach;
}

/// `supported` says that all larger parts of the snowman are on the place already.
int MoveBound::movesTo(Ball ball, int role, int place, bool supported) {
    if (supported && ball == Ball{role, place}) {
        return 0;
    }
    const int moves = reachOf(ball)[(role - 1) * places_ + place];
    return moves == unreachable ? hopeless : moves;
}

int MoveBound::snowmanCost(std::vector<Ball>& balls) {
    int best = hopeless;
    do {
        sums_.assign(places_, 0);
        bool fits = true;
        for (int role = 1; role <= sizes_ && fits; ++role) {
            fits = balls[role - 1].size <= role;
            const auto reach = std::span(reachOf(balls[role - 1]))
                                   .subspan(static_cast<std::size_t>(role - 1) * places_);
            for (int place = 0; place < places_ && fits; ++place) {
                sums_[place] += reach[place] == unreachable ? hopeless : reach[place];
            }
        }
        if (!fits) {
            continue;
        }
        // Only where the base lies can a part be in its place already.
        int inPlace = 0;
        for (int role = sizes_; role >= 1; --role) {
            inPlace += movesTo(balls[role - 1], role, balls.back().place, inPlace == 0);
        }
        best = std::min({best, inPlace, std::ranges::min(sums_)});
    } while (std::ranges::next_permutation(balls).found);
    return best;
}

int MoveBound::knownSnowmanCost(std::span<const Ball> balls, unsigned chosen) {
    std::size_t slot = 0;
    for (unsigned left = chosen; left != 0; left &= left - 1) {
        const Ball ball = balls[std::countr_zero(left)];
        slot = (slot * sizes_ + ball.size - 1) * places_ + ball.place;
    }
    Distance& known = snowmanCosts_[slot];
    if (known == 0) {
        std::vector<Ball> parts;
        for (unsigned left = chosen; left != 0; left &= left - 1) {
            parts.push_back(balls[std::countr_zero(left)]);
        }
        const int cost = snowmanCost(parts);
        known =
            static_cast<Distance>(1 + (cost == hopeless ? unreachable : std::min(cost, farthest)));
    }
    return known == unreachable + 1 ? hopeless : known - 1;
}

int MoveBound::cheapestSplit(unsigned left, int snowmen) const {
    int best = snowmen == 1 ? costOfSet_[left] : hopeless;
    for (const unsigned set :
         snowmen == 1 ? std::span<const unsigned>() : std::span(setsWithin_[left])) {
        if (const int own = costOfSet_[set]; own < best) {
            const unsigned rest = left ^ set;
            best = std::min(
                best, own + (snowmen == 2 ? costOfSet_[rest] : cheapestSplit(rest, snowmen - 1)));
        }
    }
    return best;
}

/// A site is a place to which some ball can be brought for every part of a snowman.
int MoveBound::sumOfNearestSites(std::span<const Ball> balls) {
    std::vector<int> nearest(balls.size(), hopeless);
    std::vector<int> here(balls.size());
    for (int place = 0; place < places_; ++place) {
        std::ranges::fill(here, hopeless);
        bool supported = true;
        int cheapest = 0;
        for (int role = sizes_; role >= 1 && cheapest < hopeless; --role) {
            cheapest = hopeless;
            for (std::size_t index = 0; index < balls.size() && balls[index].size <= role;
                 ++index) {
                const int moves = movesTo(balls[index], role, place, supported);
                here[index] = std::min(here[index], moves);
                cheapest = std::min(cheapest, moves);
            }
            supported = supported && cheapest == 0;
        }
        for (std::size_t index = 0; index < balls.size() && cheapest < hopeless; ++index) {
            nearest[index] = std::min(nearest[index], here[index]);
        }
    }
    int sum = 0;
    for (const int moves : nearest) {
        sum = std::min(hopeless, sum + moves);
    }
    return sum;
}

}  // namespace gadgetry::snowman
