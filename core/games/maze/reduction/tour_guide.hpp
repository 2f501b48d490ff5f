#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/frameworks/tours/slot_layout.hpp"
#include "core/games/maze/reduction/trial_play.hpp"

namespace gadgetry::maze {

/// Reads the rooms that the avatar has entered as a walk in the graph, and leads it on room by
/// room.
class TourGuide final : public Guide {
public:
    TourGuide(tours::SlotLayout layout, tours::Edges edges, int roomRadius);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    Cell start() const { return layout_.locations.front().centre; }

    /// The start, and each other room as it was entered.
    std::vector<tours::LocationId> roomsEntered(const Line& line) const;
    /// The cells of each path by which one may leave the room, with where it leads.
    std::vector<std::pair<tours::LocationId, std::vector<Cell>>> waysFrom(
        tours::LocationId room) const;
    void clearRoom(TrialPlay& trial, tours::LocationId room) const;

    tours::SlotLayout layout_;
    tours::Edges edges_;
    std::map<ElementId, tours::LocationId> roomAt_;
    std::vector<std::vector<Cell>> roomCells_;
};

}  // namespace gadgetry::maze
