#include "core/reductions/lode_runner/tour.hpp"

#include <algorithm>

#include "core/lab/library.hpp"
#include "core/reductions/lode_runner/mine_guide.hpp"
#include "core/reductions/tours/inlays.hpp"

namespace gadgetry::lode {
namespace {

using meta::SlotLayout;

constexpr const char* levelPath = "lode-runner/path";
constexpr const char* uprightPath = "lode-runner/shaft";
constexpr const char* locationGadget = "lode-runner/location";
constexpr int armLength = 2;

class MineStyle final : public tours::TourStyle {
public:
    MineStyle(const Board& graph, const Variation& variation, Budget& budget)
        : inlays_(variation, levelPath, uprightPath),
          layout_(meta::layOutSlots(graph, inlays_.sizesWith(armLength), budget)) {}

    const SlotLayout& layout() const override { return layout_; }

    Captions captions() const override {
        return {
            msg("lode", "The runner starts here, and must come back to reach the exit."),
            msg("lode",
                "Gold makes the runner visit this location. Ladders let him leave it up or down."),
            msg("lode",
                "From either end the runner drops on the guard's head, digs, lures him into the "
                "pit and walks over him. A second time there is no head to dig from."),
            msg("lode",
                "A second visit to a location would use its last path. So the runner must visit "
                "each once, and return to the start.")};
    }

    int roomRadius() const override { return armLength; }

    GroundKind corridor() const override { return air; }

    /// The location gadget without the arms that no path needs.
    Board stencilOf(const tours::Room& room) const override {
        const Cell centre{armLength, armLength};
        Board stencil = findGadget(locationGadget)->board;
        for (const Direction direction : allDirections) {
            if (std::ranges::count(room.arms, direction) == 0) {
                stencil.setGround(centre + stepOf(direction, armLength), 1, rock);
            }
        }
        if (std::ranges::count(room.arms, Direction::Down) == 0) {
            stencil.setGround(centre + below, 1, rock);
        }
        if (room.role != tours::Role::Location) {
            stencil.setStack(ElementId::of(centre),
                             {{room.role == tours::Role::Start ? runnerPiece : exitPiece}});
        }
        return stencil;
    }

    std::string gadgetOf(tours::Role role) const override {
        return role == tours::Role::Location ? locationGadget : "";
    }

    std::optional<tours::Insert> insertFor(const SlotLayout::Path& path) const override {
        return inlays_.insertFor(path);
    }

    void dig(Construction& construction, const SlotLayout::Path& path) const override {
        const std::vector<Cell>& cells = path.cells;
        for (int index = armLength + 1; index < countOf(cells) - armLength - 1; ++index) {
            const bool isLevel = cells[index - 1].y == cells[index + 1].y;
            construction.ground(cells[index], 1, isLevel ? air : ladder);
        }
    }

    std::shared_ptr<const Guide> ownGuide(const Board& level) const override {
        std::vector<CellBox> boxes;
        for (std::size_t index = 0; index + 1 < layout_.paths.size(); ++index) {
            const tours::Insert insert = inlays_.insertFor(layout_.paths[index]);
            boxes.push_back({insert.corner, insert.stencil->extent()});
        }
        return std::make_shared<MineGuide>(layout_, std::move(boxes), level);
    }

private:
    tours::Inlays inlays_;
    SlotLayout layout_;
};

}  // namespace

std::shared_ptr<const Reduction> tourMine() {
    return tours::tourLevel(game(),
                            [](const Board& graph, const Variation& variation, Budget& budget) {
                                return std::make_shared<MineStyle>(graph, variation, budget);
                            },
                            {levelPath, uprightPath});
}

}  // namespace gadgetry::lode
