#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/reductions/metatheorems/rehearsal.hpp"
#include "core/reductions/metatheorems/slot_layout.hpp"

namespace gadgetry::meta {

/// Reads the rooms that the avatar has entered as a walk in the graph, and leads it on room by
/// room.
class TourGuide final : public Guide {
public:
    TourGuide(SlotLayout layout, Edges edges, int roomRadius);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    Cell start() const { return layout_.locations.front().centre; }

    /// The start, and each other room as it was entered.
    std::vector<LocationId> roomsEntered(const Line& line) const;
    /// The cells of each path by which one may leave the room, with where it leads.
    std::vector<std::pair<LocationId, std::vector<Cell>>> waysFrom(LocationId room) const;
    void clearRoom(Rehearsal& rehearsal, LocationId room) const;

    SlotLayout layout_;
    Edges edges_;
    std::map<ElementId, LocationId> roomAt_;
    std::vector<std::vector<Cell>> roomCells_;
};

}  // namespace gadgetry::meta
