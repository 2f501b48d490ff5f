#pragma once

#include "core/frameworks/tiles/tile_game.hpp"
#include "core/frameworks/tours/tour.hpp"

namespace gadgetry::tours {

/// One stay in a room.
struct Stay {
    Room room;
    std::optional<Direction> in;
    std::optional<Direction> out;
    /// The arms that the tour never uses, if this is the last stay.
    std::vector<Direction> idle;
};

/// The locations that a play has entered, from the start on.
using Rooms = std::vector<LocationId>;

/// A tour in a TileGame, with a guide that keeps to a fixed course. The game says what that is.
class TileTour : public Tour {
public:
    using Tour::Tour;

    std::shared_ptr<const Guide> guide(const Board& level) const override;

    /// The cells of the stay, as offsets from the centre, from one arm's end to the other's.
    virtual std::vector<Cell> courseOf(const Stay& /*stay*/) const { return {}; }

    /// For a game in which the moves do not follow from `courseOf`: the play up to the door of the
    /// last room or, if that is the end, to the win. More rooms give a play that goes on from it.
    virtual std::optional<Line> playThrough(const tiles::Physics& /*physics*/,
                                            const Rooms& /*rooms*/) const {
        return std::nullopt;
    }
};

}  // namespace gadgetry::tours
