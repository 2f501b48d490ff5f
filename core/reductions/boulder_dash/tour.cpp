#include "core/reductions/boulder_dash/tour.hpp"

#include "core/games/boulder_dash/boulder_dash.hpp"
#include "core/lab/library.hpp"
#include "core/reductions/tours/inlays.hpp"

namespace gadgetry::boulders {
namespace {

using meta::SlotLayout;

constexpr const char* levelPath = "boulder-dash/path";
constexpr const char* uprightPath = "boulder-dash/shaft";
constexpr const char* locationGadget = "boulder-dash/location";
constexpr int armLength = 2;

class CaveStyle final : public tours::TourStyle {
public:
    CaveStyle(const Board& graph, const Variation& variation, Budget& budget)
        : inlays_(variation, levelPath, uprightPath),
          layout_(meta::layOutSlots(graph, inlays_.sizesWith(armLength), budget)) {}

    const SlotLayout& layout() const override { return layout_; }

    Captions captions() const override {
        return {msg("boulders", "The miner starts here, and must come back to reach the exit."),
                msg("boulders",
                    "A diamond makes the miner visit this location. It lies in a pit, where it "
                    "cannot roll away."),
                msg("boulders",
                    "Crossing pushes two boulders into pits, and two more fall in behind. A second "
                    "crossing would need pits for both, and only one is left."),
                msg("boulders",
                    "A second visit to a location would use its last path. So the miner must visit "
                    "each once, and return to the start.")};
    }

    int roomRadius() const override { return armLength; }

    GroundKind corridor() const override { return cave; }

    Board stencilOf(const tours::Room& room) const override {
        Board stencil = findGadget(locationGadget)->board;
        if (room.role != tours::Role::Location) {
            const ElementId pit = stencil.find(diamondPiece).value_or(ElementId());
            stencil.setStack(pit, {});
            stencil.setGround(pit.cell(), 1, wall);
            stencil.setStack(ElementId::of({armLength, armLength}),
                             {{room.role == tours::Role::Start ? minerPiece : exitPiece}});
        }
        return stencil;
    }

    std::string gadgetOf(tours::Role role) const override {
        return role == tours::Role::Location ? locationGadget : "";
    }

    std::optional<tours::Insert> insertFor(const SlotLayout::Path& path) const override {
        return inlays_.insertFor(path);
    }

    std::vector<Cell> courseOf(const tours::Stay& stay) const override {
        std::vector<Cell> corners = {stay.in ? stepOf(*stay.in, armLength) : Cell()};
        if (stay.room.role == tours::Role::Location) {
            const Cell brink = stepOf(Direction::Left, armLength);
            if (stay.in != Direction::Left) {
                corners.emplace_back();
            }
            corners.insert(corners.end(), {brink, brink + stepOf(Direction::Down), brink});
        }
        if (stay.room.role != tours::Role::Location || stay.out != Direction::Left) {
            corners.insert(corners.end(),
                           {Cell(), stay.out ? stepOf(*stay.out, armLength) : Cell()});
        }
        return tours::courseThrough(corners);
    }

private:
    tours::Inlays inlays_;
    SlotLayout layout_;
};

}  // namespace

std::shared_ptr<const Reduction> tourCave() {
    return tours::tourLevel(game(),
                            [](const Board& graph, const Variation& variation, Budget& budget) {
                                return std::make_shared<CaveStyle>(graph, variation, budget);
                            },
                            {levelPath, uprightPath});
}

}  // namespace gadgetry::boulders
