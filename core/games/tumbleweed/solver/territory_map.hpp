#pragma once

#include <vector>

#include "core/games/tumbleweed/solver/arena.hpp"

namespace gadgetry::tumbleweed {

using TerritoryId = Id<struct TerritoryTag>;
using DoorId = Id<struct DoorTag>;

/// A cell in front of a territory. Nothing sees through it, and while a side is not inside, it
/// cannot capture the other's stone there.
struct Door {
    Site site;
    TerritoryId territory;
    bool openToRed = false;
    bool openToWhite = false;

    bool isOpenTo(Colour player) const { return player == Colour::Red ? openToRed : openToWhite; }
};

/// Empty cells that touch only each other, walls and their doors. Who alone gets a door can fill
/// them all.
struct Territory {
    int size = 0;
    /// One of its cells.
    Spot inside = {};
    std::vector<DoorId> doors = {};
};

/// A contest split into territories and the core, which is all the rest.
struct TerritoryMap {
    Arena core;
    /// The largest first.
    std::vector<Territory> territories = {};
    std::vector<Door> doors = {};
    /// Each side's margin outside the territories, if it loses every cell that is not sure.
    int redAtWorst = 0;
    int whiteAtWorst = 0;

    /// Whether its territory has other doors too.
    bool isShared(const Door& door) const {
        return territories[door.territory.value].doors.size() > 1;
    }
};

/// From the stones alone.
TerritoryMap mapTerritories(const Contest& contest);

}  // namespace gadgetry::tumbleweed
