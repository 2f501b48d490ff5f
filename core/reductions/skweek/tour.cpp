#include "core/reductions/skweek/tour.hpp"

#include "core/games/skweek/skweek.hpp"
#include "core/reductions/tours/tour_style.hpp"

namespace gadgetry::skweek {
namespace {

using meta::SlotLayout;

class FloorStyle final : public tours::TourStyle {
public:
    FloorStyle(const Board& graph, Budget& budget)
        : layout_(meta::layOutSlots(graph, {1, {}, {}}, budget)) {}

    const SlotLayout& layout() const override { return layout_; }

    Captions captions() const override {
        return {msg("skweek",
                    "The ball starts here. Its four cracked tiles let it leave, come back, and "
                    "leave once more."),
                msg("skweek",
                    "The ball must come here to paint. It breaks one tile on the way in and one on "
                    "the way out, and steps on the third and back."),
                msg("skweek",
                    "Ice needs no paint, so a path may stay unused. The cracked tiles at its ends "
                    "let it be used only once."),
                msg("skweek",
                    "There is no way back from this tile, so it must be painted last. The ball "
                    "must visit each location once, and return to the start.")};
    }

    int roomRadius() const override { return 1; }

    GroundKind corridor() const override { return ice; }

    Board stencilOf(const tours::Room& room) const override {
        Board stencil =
            game().draw({"###", room.role == tours::Role::Start ? "#@#" : "#b#", "###"});
        for (const Direction arm : room.arms) {
            stencil.setGround(Cell{1, 1} + stepOf(arm), 1, cracked);
        }
        return stencil;
    }

    std::string gadgetOf(tours::Role role) const override {
        return role == tours::Role::Location ? "skweek/location" : "";
    }

    std::vector<Cell> courseOf(const tours::Stay& stay) const override {
        std::vector<Cell> corners = {stay.in ? stepOf(*stay.in) : Cell(), Cell()};
        for (const Direction arm : stay.idle) {
            corners.insert(corners.end(), {stepOf(arm), Cell()});
        }
        corners.push_back(stay.out ? stepOf(*stay.out) : Cell());
        return tours::courseThrough(corners);
    }

private:
    SlotLayout layout_;
};

}  // namespace

std::shared_ptr<const Reduction> tourFloor() {
    return tours::tourLevel(game(), [](const Board& graph, const Variation&, Budget& budget) {
        return std::make_shared<FloorStyle>(graph, budget);
    });
}

}  // namespace gadgetry::skweek
