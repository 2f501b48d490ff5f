#pragma once

#include "core/games/snowman/rules/rules.hpp"

namespace gadgetry::snowman {

using ZoneId = Id<struct FloorZoneTag>;
using RoomId = Id<struct FloorRoomTag>;

/// A level cut into zones, the connected cells that some ball might reach, and rooms, the
/// connected rest. No ball leaves its zone, so zones affect each other only through the player.
class FloorPlan {
public:
    explicit FloorPlan(const SnowmanRules& rules);

    /// Snowmen that are frozen at the start are walls here.
    const Terrain& terrain() const { return terrain_; }

    const Physics& physics() const { return physics_; }

    const SnowmanRules::State& start() const { return start_; }

    int zoneCount() const { return countOf(zones_); }

    int roomCount() const { return roomCount_; }

    const std::vector<Spot>& spotsOf(ZoneId zone) const { return zones_[zone.value]; }

    bool inZone(Spot spot) const { return place_[spot.value] >= 0; }

    bool inRoom(Spot spot) const { return !inZone(spot) && !terrain_.isWall(spot); }

    ZoneId zoneOf(Spot spot) const { return ZoneId(part_[spot.value]); }

    RoomId roomOf(Spot spot) const { return RoomId(part_[spot.value]); }

    /// Its index among the spots of its zone.
    int placeOf(Spot spot) const { return place_[spot.value]; }

private:
    std::vector<bool> findBallRange() const;

    Terrain terrain_;
    Physics physics_;
    SnowmanRules::State start_;
    std::vector<std::vector<Spot>> zones_;
    int roomCount_ = 0;
    std::vector<int> part_;
    std::vector<int> place_;
};

}  // namespace gadgetry::snowman
