#pragma once

#include <compare>
#include <vector>

#include "core/board/element.hpp"
#include "core/rules/automata.hpp"

namespace gadgetry::snowman {

/// Cells beside a zone through which the player comes and goes.
using PortId = Id<struct ZonePortTag>;

/// At least all that the player can do with one kind of zone. It starts in state 0.
struct ZoneOutline {
    /// The entry of a player who starts inside, and the exit of one who makes the last push there.
    static constexpr PortId beginning{-2};
    static constexpr PortId end{-1};

    struct Visit {
        LocalState from;
        PortId entry;
        PortId exit;
        LocalState to;

        auto operator<=>(const Visit&) const = default;
    };

    /// By state: whether the zone may be finished in it.
    std::vector<bool> isGoal = {};
    /// Those that change nothing and leave by their entry go without saying.
    std::vector<Visit> visits = {};
    /// By state: what the neighbours are told of it. See Coarsening.
    std::vector<LocalState> coarse = {};
};

/// That a level is unsolvable, by its zones: the connected cells that some ball might reach. The
/// connected rest are its rooms.
///
/// The player is taken to move freely between the rooms of the hub. An excursion from the hub and
/// back is then one event, in which each zone on the way has a role.
struct ZoneProof {
    struct Zone {
        Cell someCell;
        int outline = 0;
        std::vector<std::pair<Cell, PortId>> gates = {};
    };

    std::vector<ZoneOutline> outlines = {};
    /// All of them, or just one whose outline has no goal.
    std::vector<Zone> zones = {};
    /// A cell of each room.
    std::vector<Cell> hub = {};
    /// Zones that are explored together.
    std::vector<std::vector<RegionId>> groups = {};
    /// Its parts are the groups.
    RegionProof regions = {};

    Coarsening coarsening() const {
        Coarsening both{groups};
        for (const Zone& zone : zones) {
            both.coarse.push_back(outlines[zone.outline].coarse);
        }
        return both;
    }
};

}  // namespace gadgetry::snowman
