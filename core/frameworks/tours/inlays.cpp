#include "core/frameworks/tours/inlays.hpp"

namespace gadgetry::tours {

Inlays::Inlays(const TourKit& tour)
    : level_(inlayOf(tour, false)),
      upright_(inlayOf(tour, true)),
      guardsTheEnd_(tour.guardsTheEnd) {}

Inlays::Inlay Inlays::inlayOf(const TourKit& tour, bool upright) {
    const bool hasShaft = tour.kit.find("shaft") != nullptr;
    const char* role = upright && hasShaft ? "shaft" : "path";
    Gadget gadget = tour.kit.gadgetOf(role);
    if (upright && !hasShaft) {
        gadget = turnedGadget(std::move(gadget), tour.kit.game->descriptor().palette);
    }
    const Cell first = gadget.design.ports.at(0).at.cell();
    const Cell second = gadget.design.ports.at(1).at.cell();
    const Extent extent = gadget.board.extent();
    const Cell across = upright ? Cell{0, extent.height - 1} : Cell{extent.width - 1, 0};
    if (second - first != across && first - second != across) {
        refuse(upright ? msg("boulders",
                             "The ports of a shaft must be the top and the bottom of one column.")
                       : msg("boulders", "The ports of a path must be the two ends of one row."));
    }
    const Cell centre{(first.x + second.x) / 2, (first.y + second.y) / 2};
    const Cell radius{std::max({centre.x, extent.width - 1 - centre.x, tour.clearance}),
                      std::max({centre.y, extent.height - 1 - centre.y, tour.clearance})};
    return {tour.kit[role].id(), std::make_shared<const Gadget>(std::move(gadget)), centre,
            upright ? Reach{radius.y, radius.x} : Reach{radius.x, radius.y}};
}

SlotSizes Inlays::sizesWith(int roomRadius) const {
    return {roomRadius, level_.reach, guardsTheEnd_ ? level_.reach : Reach(), upright_.reach};
}

Placement Inlays::placementFor(const SlotLayout::Path& path) const {
    const Inlay& inlay = stepOf(path.heading).x == 0 ? upright_ : level_;
    return {inlay.id, inlay.gadget, path.slot - inlay.centre};
}

}  // namespace gadgetry::tours
