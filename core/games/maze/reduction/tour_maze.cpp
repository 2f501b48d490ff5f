#include "core/frameworks/tours/tour.hpp"
#include "core/games/maze/reduction/maze_writer.hpp"
#include "core/games/maze/reduction/metatheorems.hpp"
#include "core/games/maze/reduction/passage.hpp"
#include "core/games/maze/reduction/tour_guide.hpp"

namespace gadgetry::maze {
namespace {

/// The way to the exit depends on the number of nodes, and doors need names of their own.
class MazeTour final : public tours::Tour {
public:
    MazeTour(tours::TourKit own, ExitPrice price)
        : Tour(std::move(own)), price_(price), passage_(kit().kit["path"]) {}

    Size size() const override { return sizeOfMaze(layout().extent); }

    Message caption(std::string_view role) const override {
        return Tour::caption(role).arg(price_ == ExitPrice::OneInStock ? stock()
                                                                       : layout().nodeCount());
    }

    void furnish(Construction& construction, tours::LocationId room) const override {
        const ElementId centre = ElementId::of(layout()[room].centre);
        Stack stack = construction.board().stack(centre);
        if (descriptor().palette[stack.front().kind].linkSource) {
            stack.front().links = {{opens, doorOf(layout()[room])}};
            construction.stack(centre, std::move(stack));
        }
    }

    void fill(Construction& construction, const Path& path, int number) const override {
        if (path.to != layout().exit()) {
            passage_.stamp(construction, path.slot, path.heading, number);
            return;
        }
        for (int index = 0; index < countOf(exitPath_); ++index) {
            Piece piece{kindOf(exitPath_[index])};
            if (thingOf(piece) == Thing::OneWay) {
                piece.variant = static_cast<int>(path.heading);
            } else if (thingOf(piece) == Thing::Door) {
                const tours::SlotLayout::Location& owner = layout().locations[index + 1];
                piece.name = doorOf(owner);
                construction.as(msg("plates", "Door %1").arg(piece.name), {owner.source});
            }
            putThing(construction, path.slot + stepOf(path.heading, index - countOf(exitPath_) / 2),
                     std::move(piece));
        }
    }

    std::map<std::string, int> settings() const override {
        std::map<std::string, int> all = Tour::settings();
        if (price_ == ExitPrice::OneInStock) {
            all[paysWithKeys() ? setting::keys : setting::tokens] = stock();
        }
        return all;
    }

    std::shared_ptr<const Guide> guide(const Board& /*level*/) const override {
        return std::make_shared<TourGuide>(layout(), kit().edges, roomRadius());
    }

protected:
    tours::SlotLayout layOut(const Board& graph, Budget& budget) override {
        exitPath_ = exitPathFor(countOf(graph.nodes()));
        return tours::layOutSlots(
            graph, {roomRadius(), passage_.reach(), {countOf(exitPath_) / 2, 0}}, budget);
    }

private:
    /// A lock stays open, so keys work only on paths that lead one way.
    bool paysWithKeys() const { return kit().edges == tours::Edges::Directed; }

    /// One for each path of a cycle and, if it is paid in tokens, one for the way out.
    int stock() const { return layout().nodeCount() + (paysWithKeys() ? 0 : 1); }

    /// In a row, from the start to the exit.
    std::vector<Thing> exitPathFor(int nodes) const {
        if (price_ == ExitPrice::SingleUse) {
            return {Thing::SingleUse};
        }
        if (price_ == ExitPrice::Doors) {
            return std::vector(nodes - 1, Thing::Door);
        }
        if (price_ != ExitPrice::Savings) {
            return {paysWithKeys() ? Thing::OneWay : Thing::Toll};
        }
        if (!paysWithKeys()) {
            return std::vector(nodes, Thing::Toll);
        }
        std::vector locks(nodes + 1, Thing::Lock);
        locks.front() = Thing::OneWay;
        return locks;
    }

    /// Node names are free text, so the mark keeps them apart from the doors of gadgets.
    static std::string doorOf(const tours::SlotLayout::Location& location) {
        return location.name + "!";
    }

    ExitPrice price_;
    Passage passage_;
    std::vector<Thing> exitPath_;
};

}  // namespace

std::shared_ptr<const Reduction> tourMaze(const std::string& kit, ExitPrice price) {
    return tours::tourReduction(
        tours::readTourKit(game(), builtInResources(), kit),
        [price](tours::TourKit own) { return std::make_shared<MazeTour>(std::move(own), price); });
}

}  // namespace gadgetry::maze
