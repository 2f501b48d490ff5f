#include "core/games/boulder_dash/reduction/tour.hpp"

#include "core/frameworks/tours/tile_tour.hpp"
#include "core/games/boulder_dash/boulder_dash.hpp"

namespace gadgetry::boulders {
namespace {

class BoulderTour final : public tours::TileTour {
public:
    using TileTour::TileTour;

    std::vector<Cell> courseOf(const tours::Stay& stay) const override {
        const int armLength = roomRadius();
        std::vector<Cell> corners = {stay.in ? stepOf(*stay.in, armLength) : Cell()};
        if (stay.room.kind == tours::RoomKind::Location) {
            const Cell brink = stepOf(Direction::Left, armLength);
            if (stay.in != Direction::Left) {
                corners.emplace_back();
            }
            corners.insert(corners.end(), {brink, brink + stepOf(Direction::Down), brink});
        }
        if (stay.room.kind != tours::RoomKind::Location || stay.out != Direction::Left) {
            corners.insert(corners.end(),
                           {Cell(), stay.out ? stepOf(*stay.out, armLength) : Cell()});
        }
        return tours::courseThrough(corners);
    }
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return tours::tourReduction<BoulderTour>(
        tours::readTourKit(game(), builtInResources(), "tour"));
}

}  // namespace gadgetry::boulders
