#pragma once

#include "core/base/budget.hpp"
#include "core/games/snowman/solver/floor_plan.hpp"

namespace gadgetry::snowman {

using LayoutId = Id<struct LayoutTag>;
using AreaId = Id<struct ZoneAreaTag>;

/// All that can happen in one zone if the player could enter it from any of its rooms at any time.
/// Layouts of the balls from which even such a player cannot finish the zone are left out.
struct ZoneTable {
    struct Step {
        Push push;
        /// Where the player stands afterwards.
        AreaId next;
    };

    /// Connected free cells of the zone, in one layout.
    struct Area {
        LayoutId layout;
        std::vector<RoomId> rooms;
        std::vector<Step> steps = {};
    };

    struct Layout {
        /// By place in the zone.
        std::vector<Pile> piles;
        std::vector<AreaId> areas = {};
        /// The fewest pushes that finish the zone.
        int pushesLeft = 0;
    };

    /// The first is the start. There are none if the zone cannot be finished.
    std::vector<Layout> layouts;
    std::vector<Area> areas;
    /// Set if the player starts in this zone.
    std::optional<AreaId> startArea;

    const Layout& operator[](LayoutId id) const { return layouts[id.value]; }

    const Area& operator[](AreaId id) const { return areas[id.value]; }
};

/// Nothing if the budget runs out.
std::optional<ZoneTable> tabulate(const FloorPlan& plan, ZoneId zone, Budget& budget);

}  // namespace gadgetry::snowman
