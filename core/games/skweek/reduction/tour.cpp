#include "core/games/skweek/reduction/tour.hpp"

#include "core/frameworks/tours/tile_tour.hpp"
#include "core/games/skweek/skweek.hpp"

namespace gadgetry::skweek {
namespace {

class SkweekTour final : public tours::TileTour {
public:
    using TileTour::TileTour;

    std::vector<Cell> courseOf(const tours::Stay& stay) const override {
        std::vector<Cell> corners = {stay.in ? stepOf(*stay.in) : Cell(), Cell()};
        for (const Direction arm : stay.idle) {
            corners.insert(corners.end(), {stepOf(arm), Cell()});
        }
        corners.push_back(stay.out ? stepOf(*stay.out) : Cell());
        return tours::courseThrough(corners);
    }
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return tours::tourReduction<SkweekTour>(tours::readTourKit(game(), builtInResources(), "tour"));
}

}  // namespace gadgetry::skweek
