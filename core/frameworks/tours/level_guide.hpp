#pragma once

#include <mutex>

#include "core/frameworks/tours/tile_tour.hpp"

namespace gadgetry::tours {

/// Reads the rooms that the avatar has entered as a walk in the graph. It leads on only a play that
/// has kept to its own course, since a stray step may have spoilt a gadget.
class LevelGuide final : public Guide {
public:
    LevelGuide(std::shared_ptr<const TileTour> tour, std::unique_ptr<tiles::Physics> physics);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    /// The play that was read last. The next is mostly a move longer or shorter, and it is read for
    /// every frame.
    struct Replay {
        struct Entry {
            std::string move;
            tiles::Undo undo;
            bool entersRoom = false;
        };

        tiles::State state;
        std::vector<Entry> entries = {};
        Rooms rooms = {LocationId(0)};
    };

    std::optional<LocationId> roomOf(Cell cell) const;
    Rooms roomsEntered(const Line& line) const;
    std::optional<Line> walkOf(const Rooms& rooms) const;
    /// Up to the door of the last room or, if that is the end, all through it.
    std::vector<Cell> courseOf(const Rooms& rooms) const;
    Line movesAlong(const std::vector<Cell>& course) const;

    std::shared_ptr<const TileTour> tour_;
    const SlotLayout& layout_;
    std::unique_ptr<tiles::Physics> physics_;
    mutable std::mutex replayInUse_;
    mutable Replay replay_;
};

}  // namespace gadgetry::tours
