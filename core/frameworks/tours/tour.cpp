#include "core/frameworks/tours/tour.hpp"

#include "core/frameworks/tiles/stamping.hpp"
#include "core/gadget/stand_in.hpp"

namespace gadgetry::tours {

SlotLayout Tour::layOut(const Board& graph, Budget& budget) {
    if (!kit_.kit["path"].gadget) {
        return layOutSlots(graph, {roomRadius(), {}, {}}, budget);
    }
    return layOutSlots(graph, inlays_.emplace(kit_).sizesWith(roomRadius()), budget);
}

int Tour::roomRadius() const {
    return centreOf(*kit_.kit["location"].builtIn).x;
}

Size Tour::size() const {
    return tiles::sizeOfLevel(layout_.extent);
}

Message Tour::caption(std::string_view role) const {
    return kit_.kit[role].caption;
}

Gadget Tour::roomOf(RoomKind kind) const {
    return inBuiltInFrame(kit_.kit[roleOf(kind)]);
}

void Tour::dig(Construction& construction, const Path& path, int first, int last) const {
    for (int index = first; index <= last; ++index) {
        const bool isLevel = path.cells[index - 1].y == path.cells[index + 1].y;
        construction.ground(path.cells[index], 1, isLevel ? kit_.corridor : kit_.uprightCorridor);
    }
}

std::optional<Placement> Tour::inlayFor(const Path& path) const {
    if (!inlays_ || (path.to == layout_.exit() && !kit_.guardsTheEnd)) {
        return std::nullopt;
    }
    return inlays_->placementFor(path);
}

void Tour::fill(Construction& construction, const Path& path, int number) const {
    if (const std::optional<Placement> inlay = inlayFor(path)) {
        tiles::place(construction, *inlay, tiles::Walls::Copied, "." + std::to_string(number));
    }
}

}  // namespace gadgetry::tours
