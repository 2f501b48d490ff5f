#include "core/reductions/boulder_dash/tour.hpp"

#include "core/games/boulder_dash/boulder_dash.hpp"
#include "core/lab/library.hpp"
#include "core/reductions/tours/tour_style.hpp"

namespace gadgetry::boulders {
namespace {

using meta::SlotLayout;

constexpr const char* levelPath = "boulder-dash/path";
constexpr const char* uprightPath = "boulder-dash/shaft";
constexpr const char* locationGadget = "boulder-dash/location";
constexpr int armLength = 2;

/// A gadget that fits into a straight corridor.
struct Inlay {
    Board board;
    /// Halfway between its ports.
    Cell centre;
    meta::Reach reach;
};

Inlay inlayOf(const Gadget& gadget, bool upright) {
    const Cell first = gadget.design.ports[0].at.cell();
    const Cell second = gadget.design.ports[1].at.cell();
    const Extent extent = gadget.board.extent();
    const Cell across = upright ? Cell{0, extent.height - 1} : Cell{extent.width - 1, 0};
    if (second - first != across && first - second != across) {
        refuse(upright ? msg("boulders",
                             "The ports of a shaft must be the top and the bottom of one column.")
                       : msg("boulders", "The ports of a path must be the two ends of one row."));
    }
    const Cell centre{(first.x + second.x) / 2, (first.y + second.y) / 2};
    const Cell radius{std::max(centre.x, extent.width - 1 - centre.x),
                      std::max(centre.y, extent.height - 1 - centre.y)};
    return {gadget.board, centre,
            upright ? meta::Reach{radius.y, radius.x} : meta::Reach{radius.x, radius.y}};
}

class CaveStyle final : public tours::TourStyle {
public:
    CaveStyle(const Board& graph, const Variation& variation, Budget& budget)
        : level_(inlayOf(variation.gadget(levelPath), false)),
          upright_(inlayOf(variation.gadget(uprightPath), true)),
          layout_(meta::layOutSlots(graph, {armLength, level_.reach, {}, upright_.reach}, budget)) {
    }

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
        const bool isUpright = stepOf(path.heading).x == 0;
        const Inlay& inlay = isUpright ? upright_ : level_;
        return tours::Insert{isUpright ? uprightPath : levelPath, &inlay.board,
                             path.slot - inlay.centre};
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
    Inlay level_;
    Inlay upright_;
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
