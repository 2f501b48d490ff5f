#pragma once

#include <vector>

#include "core/board/direction.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::tours {

/// How many cells something takes on either side of its centre.
struct Reach {
    int along = 0;
    int across = 0;

    /// As x and y, when it lies along that heading.
    Cell towards(Direction heading) const {
        return stepOf(heading).y == 0 ? Cell{along, across} : Cell{across, along};
    }
};

/// Spreads a grid of tiles over cells. Each row and column is only as wide as its widest tile.
class Spacing {
public:
    struct Demand {
        Cell tile;
        /// The cells on either side of its centre, as x and y.
        Cell radius;
    };

    Spacing() = default;
    /// `gap` cells lie between rows and between columns, and round the whole.
    Spacing(Extent tiles, const std::vector<Demand>& demands, int gap);

    Extent extent() const { return {columns_.length, rows_.length}; }

    Cell centreOf(Cell tile) const { return {columns_.centres[tile.x], rows_.centres[tile.y]}; }

    /// A gap counts to the tile before it.
    Cell tileOf(Cell cell) const { return {columns_.tileAt(cell.x), rows_.tileAt(cell.y)}; }

private:
    struct Ruler {
        std::vector<int> starts = {};
        std::vector<int> centres = {};
        int length = 0;

        int tileAt(int position) const;
    };

    static Ruler rulerOf(const std::vector<int>& radii, int gap);

    Ruler columns_;
    Ruler rows_;
};

}  // namespace gadgetry::tours
