#pragma once

#include "core/games/starcraft/rules/physics.hpp"

namespace gadgetry::starcraft {

using SiteId = Id<struct CanyonSiteTag>;

/// A level as sites, and the canyons between them.
///
/// A canyon is the range of a tank that holds nothing else and is wide enough. One unit moves in a
/// tick, so each shot leaves `reload` steps in range, and its victim has used one of them. If no
/// way across is shorter than the rest, every crossing costs a unit. Any other tank is left out,
/// which only helps the player.
struct CanyonMap {
    /// Open ground, or one field or depot.
    struct Site {
        Cell cell;
        std::vector<SiteId> neighbours = {};
        int units = 0;
        /// It is a field or a depot, which blocks the way until it is gone.
        bool blocks = false;
        int minerals = 0;
        /// A depot that only a unit from outside can reach.
        bool mustFall = false;
        /// A Probe there may get rid of a load: it touches a Nexus or a canyon.
        bool unloads = false;
    };

    struct Crossing {
        SiteId from;
        SiteId to;
        std::vector<Cell> lane;
    };

    struct Canyon {
        std::vector<SiteId> banks;
        std::vector<Crossing> crossings;
    };

    explicit CanyonMap(const StarCraftPhysics& level);

    const Site& operator[](SiteId id) const { return sites[id.value]; }

    std::vector<Site> sites;
    std::vector<Canyon> canyons;
    /// All minerals, less a Zealot for each crater: a closed area with a depot and no unit or
    /// Nexus.
    std::int64_t spare = 0;
    /// A crater reaches into a canyon, so its Zealot could draw a shot.
    bool hasUncountedDecoys = false;
};

}  // namespace gadgetry::starcraft
