#include "core/reductions/tours/inlays.hpp"

namespace gadgetry::tours {

Inlays::Inlays(const Variation& variation, const std::string& level, const std::string& upright)
    : level_(inlayOf(variation, level, false)), upright_(inlayOf(variation, upright, true)) {}

Inlays::Inlay Inlays::inlayOf(const Variation& variation, const std::string& id, bool upright) {
    const Gadget& gadget = variation.gadget(id);
    const Cell first = gadget.design.ports[0].at.cell();
    const Cell second = gadget.design.ports[1].at.cell();
    const Extent extent = gadget.board.extent();
    const Cell across = upright ? Cell{0, extent.height - 1} : Cell{extent.width - 1, 0};
    if (second - first != across && first - second != across) {
        refuse(upright ? msg("boulders",
                             "The ports of a shaft must be the top and the bottom of one column.")
                       : msg("boulders", "The ports of a path must be the two ends of one row."));
    }
    const Cell centre{(first.x + second.x) / 2, (first.y + second.y) / 2};
    const Cell radius{std::max(centre.x, extent.width - 1 - centre.x),
                      std::max(centre.y, extent.height - 1 - centre.y)};
    return {id, gadget.board, centre,
            upright ? meta::Reach{radius.y, radius.x} : meta::Reach{radius.x, radius.y}};
}

meta::SlotSizes Inlays::sizesWith(int roomRadius) const {
    return {roomRadius, level_.reach, {}, upright_.reach};
}

Insert Inlays::insertFor(const meta::SlotLayout::Path& path) const {
    const Inlay& inlay = stepOf(path.heading).x == 0 ? upright_ : level_;
    return {inlay.id, &inlay.board, path.slot - inlay.centre};
}

}  // namespace gadgetry::tours
