#include "core/games/tumbleweed/reduction/bands.hpp"

#include <algorithm>

#include "core/base/id.hpp"
#include "core/board/hex.hpp"

namespace gadgetry::tumbleweed {

std::vector<std::vector<Run>> stackBands(int side, const std::vector<Cell>& firstCells,
                                         std::int64_t size) {
    struct Growing {
        int index;
        int x;
        std::int64_t missing;
    };

    std::vector<std::vector<Run>> bands;
    std::vector<Growing> growing;
    for (const Cell first : firstCells) {
        growing.push_back({countOf(bands), first.x, size - 1});
        bands.push_back({{ElementId::of(first)}});
    }
    // A finished band needs a row of wall under it before the next one spreads.
    bool westRests = false;
    bool eastRests = false;
    for (int y = firstCells.front().y + 1; !growing.empty(); ++y) {
        const Run row = hexagonRow(side, y);
        for (Growing& band : growing) {
            if (y >= side || !row.contains(ElementId::of({band.x, y}))) {
                return {};
            }
            const int rowStart = row.first.cell().x;
            const int west = &band == &growing.front() && !westRests ? rowStart : band.x;
            const int east =
                &band == &growing.back() && !eastRests ? rowStart + row.count - 1 : band.x;
            const auto count =
                static_cast<int>(std::min<std::int64_t>(east - west + 1, band.missing));
            bands[band.index].push_back(
                {ElementId::of({std::max(west, band.x - count + 1), y}), count});
            band.missing -= count;
        }
        westRests = growing.front().missing == 0;
        eastRests = growing.back().missing == 0;
        std::erase_if(growing, [](const Growing& band) { return band.missing == 0; });
    }
    return bands;
}

}  // namespace gadgetry::tumbleweed
