#pragma once

#include "core/games/boulder_dash/rules/physics.hpp"

namespace gadgetry::boulders {

/// Cells that can change and hang together. Nothing in one chamber acts on another.
struct Chamber {
    std::vector<Cell> cells;
    /// The open cells beside it.
    std::vector<Cell> doors;
};

using LayoutId = Id<struct ChamberLayoutTag>;

/// All that can be done in one chamber. Layout 0 is the one that it starts in.
///
/// One layout *serves for* another if it is as finished, and can answer each of the other's visits
/// by one between the same doors that again leaves a layout which serves. Only visits that no other
/// visit outdoes in this way are listed.
struct ChamberTable {
    struct Visit {
        int entry = 0;
        int exit = 0;
        LayoutId result;
        Line moves;
    };

    struct Layout {
        bool hasDiamonds = false;
        std::vector<Visit> visits = {};
    };

    std::vector<Layout> layouts;
};

/// Nothing if the chamber has too many layouts, or the budget runs out.
std::optional<ChamberTable> tabulate(const BoulderPhysics& cave, const Chamber& chamber,
                                     Budget& budget);

}  // namespace gadgetry::boulders
