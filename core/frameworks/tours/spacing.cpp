#include "core/frameworks/tours/spacing.hpp"

#include <algorithm>

namespace gadgetry::tours {

Spacing::Spacing(Extent tiles, const std::vector<Demand>& demands, int gap) {
    std::vector<int> columns(tiles.width);
    std::vector<int> rows(tiles.height);
    for (const auto& [tile, radius] : demands) {
        columns[tile.x] = std::max(columns[tile.x], radius.x);
        rows[tile.y] = std::max(rows[tile.y], radius.y);
    }
    columns_ = rulerOf(columns, gap);
    rows_ = rulerOf(rows, gap);
}

Spacing::Ruler Spacing::rulerOf(const std::vector<int>& radii, int gap) {
    Ruler ruler{.length = gap};
    for (const int radius : radii) {
        ruler.starts.push_back(ruler.length);
        ruler.centres.push_back(ruler.length + radius);
        ruler.length += 2 * radius + 1 + gap;
    }
    return ruler;
}

int Spacing::Ruler::tileAt(int position) const {
    return std::max(
        0, static_cast<int>(std::ranges::upper_bound(starts, position) - starts.begin()) - 1);
}

}  // namespace gadgetry::tours
