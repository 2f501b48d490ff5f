#pragma once

#include <span>

#include "core/games/snowman/solver/floor_plan.hpp"

namespace gadgetry::snowman {

struct Ball {
    int size = 1;
    /// Its index among the spots of its zone.
    int place = 0;

    auto operator<=>(const Ball&) const = default;
};

/// A lower bound on the ball moves that finish one zone. Each ball is rolled as if it were alone
/// with the walls, and as if every cell that began with snow could still make it grow.
class MoveBound {
public:
    static constexpr int hopeless = 1'000'000;

    MoveBound(const FloorPlan& plan, ZoneId zone);

    /// The balls must be sorted, and leave out frozen snowmen. `snowLeft` counts cells.
    int of(std::span<const Ball> balls, int snowLeft);

private:
    using Distance = std::uint8_t;

    bool hasEnoughSnow(std::span<const Ball> balls, int snowLeft) const;
    const std::vector<Distance>& reachOf(Ball ball);
    int movesTo(Ball ball, int role, int place, bool supported);
    int snowmanCost(std::vector<Ball>& balls);
    int knownSnowmanCost(std::span<const Ball> balls, unsigned chosen);
    int cheapestSplit(unsigned left, int snowmen) const;
    int sumOfNearestSites(std::span<const Ball> balls);

    const FloorPlan& plan_;
    const std::vector<Spot>& spots_;
    int sizes_;
    int places_;
    std::vector<std::vector<Distance>> reaches_;
    /// By the sorted balls of a snowman: 0 if not worked out yet, else 1 + the cost.
    std::vector<Distance> snowmanCosts_;
    /// Every set of as many balls as a snowman takes, by the set's first ball.
    std::vector<std::vector<unsigned>> sets_;
    /// Both by set of balls: the snowmen that its first ball can be in, and scratch space.
    std::vector<std::vector<unsigned>> setsWithin_;
    std::vector<int> costOfSet_;
    std::vector<int> sums_;
};

}  // namespace gadgetry::snowman
