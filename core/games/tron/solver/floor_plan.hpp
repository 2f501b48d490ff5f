#pragma once

#include "core/games/tron/rules/physics.hpp"

namespace gadgetry::tron {

using RoomId = Id<struct RoomTag>;

/// Where the player can ride without touching an opponent's course, as rooms and the lanes between
/// them. A lane is one cell wide, so a cycle enters it once at most.
struct FloorPlan {
    struct Lane {
        RoomId from;
        /// Nothing for a dead end.
        std::optional<RoomId> to;
        /// From a cell of the first room on, and to one of the second if there is one.
        std::vector<Cell> cells;
        /// The same lane the other way shares it.
        int serial = 0;

        int length() const { return countOf(cells) - (to ? 2 : 1); }
    };

    struct Room {
        int area = 0;
        std::vector<Lane> lanes = {};
    };

    FloorPlan(const TronPhysics& level, const Forecast& forecast);

    /// The player is in the first.
    std::vector<Room> rooms;
    int lanes = 0;
    tiles::CellMap<std::optional<RoomId>> roomAt;
    /// The player can be on no cell of a course before its opponent is. Until one of them crashes,
    /// the plan is then all that there is.
    bool isSealed = true;
};

}  // namespace gadgetry::tron
