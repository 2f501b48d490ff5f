#include "core/games/snowman/solver/floor_plan.hpp"

#include "core/base/flood.hpp"
#include "core/base/interruption.hpp"

namespace gadgetry::snowman {

FloorPlan::FloorPlan(const SnowmanRules& rules)
    : terrain_(rules.terrain()),
      physics_(rules.physics()),
      start_(rules.initial()),
      part_(interruptibleVector(terrain_.spotCount(), -1)),
      place_(interruptibleVector(terrain_.spotCount(), -1)) {
    for (const auto& [spot, pile] : rules.initial().piles) {
        if (pile == physics_.frozen()) {
            terrain_.addWall(spot);
            start_.piles.erase(spot);
        }
    }
    const std::vector<bool> inRange = findBallRange();
    for (Spot first; first.value < terrain_.spotCount(); ++first.value) {
        if (terrain_.isWall(first) || part_[first.value] >= 0) {
            continue;
        }
        const bool isZone = inRange[first.value];
        part_[first.value] = isZone ? zoneCount() : roomCount_++;
        Flood<Spot> spots = {first};
        int places = 0;
        for (const Spot from : spots) {
            place_[from.value] = isZone ? places++ : -1;
            for (const Direction direction : allDirections) {
                const Spot spot = terrain_.next(from, direction);
                if (!terrain_.isWall(spot) && inRange[spot.value] == isZone &&
                    part_[spot.value] < 0) {
                    part_[spot.value] = part_[first.value];
                    spots.add(spot);
                }
            }
        }
        if (isZone) {
            zones_.push_back(spots.take());
        }
    }
}

/// A ball that can roll one way can roll the other, so the range holds every cell to push from.
std::vector<bool> FloorPlan::findBallRange() const {
    std::vector<bool> inRange(terrain_.spotCount());
    Flood<Spot> flood;
    for (const auto& [spot, pile] : start_.piles) {
        inRange[spot.value] = true;
        flood.add(spot);
    }
    for (const Spot spot : flood) {
        for (const Direction direction : allDirections) {
            const Spot next = terrain_.next(spot, direction);
            if (terrain_.canRoll(spot, direction) && !inRange[next.value]) {
                inRange[next.value] = true;
                flood.add(next);
            }
        }
    }
    return inRange;
}

}  // namespace gadgetry::snowman
