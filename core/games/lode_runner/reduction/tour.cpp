#include "core/games/lode_runner/reduction/tour.hpp"

#include "core/frameworks/tours/tour.hpp"
#include "core/games/lode_runner/reduction/tour_guide.hpp"

namespace gadgetry::lode {
namespace {

class LodeRunnerTour final : public tours::Tour {
public:
    using Tour::Tour;

    std::shared_ptr<const Guide> guide(const Board& level) const override {
        std::vector<CellBox> boxes;
        for (const Path& path : layout().paths) {
            if (const std::optional<Placement> inlay = inlayFor(path)) {
                boxes.push_back({inlay->corner, inlay->gadget->board.extent()});
            }
        }
        return std::make_shared<TourGuide>(layout(), std::move(boxes), level);
    }
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return tours::tourReduction<LodeRunnerTour>(
        tours::readTourKit(game(), builtInResources(), "tour"));
}

}  // namespace gadgetry::lode
