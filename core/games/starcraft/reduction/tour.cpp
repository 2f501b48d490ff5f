#include "core/games/starcraft/reduction/tour.hpp"

#include <algorithm>

#include "core/frameworks/tours/tile_tour.hpp"
#include "core/gadget/stand_in.hpp"
#include "core/games/starcraft/solver/commander.hpp"

namespace gadgetry::starcraft {
namespace {

constexpr Extent craterPitch{5, 2};

/// The price of the Zealots, and so the number of craters, depends on the graph.
class StarCraftTour final : public tours::TileTour {
public:
    using TileTour::TileTour;

    Message caption(std::string_view role) const override {
        const Message pattern = Tour::caption(role);
        if (role == "crater") {
            return pattern.arg(craters_).arg(std::int64_t{craters_} * zealotPrice);
        }
        return pattern.arg(layout().nodeCount() + 1);
    }

    /// The tanks' range and reload are those that the canyon was checked with.
    std::map<std::string, int> settings() const override {
        return kit().kit.gadgetOf("path").board.settings();
    }

    void addSurroundings(Construction& construction) const override {
        const KitRole& role = kit().kit["crater"];
        const auto crater = std::make_shared<const Gadget>(inBuiltInFrame(role));
        const std::vector<ElementId>& body = crater->design.mark("body");
        construction.open({role.title,
                           caption("crater"),
                           {layout().paths.back().source},
                           GadgetMark{{}, {}, role.id(), SchematicRole::Wiring}});
        construction.as(role.title);
        for (int index = 0; index < craters_; ++index) {
            const Cell offset{index % cratersInRow_ * craterPitch.width,
                              index / cratersInRow_ * craterPitch.height};
            Placement placement{role.id(), crater};
            for (const ElementId source : body) {
                const Cell cell = firstCrater_ + offset + source.cell() - body.front().cell();
                construction.ground(cell, 1, crater->board.ground(source.cell()));
                construction.stack(ElementId::of(cell), crater->board.stack(source));
                placement.copies.emplace_back(source, ElementId::of(cell));
            }
            construction.notePlacement(std::move(placement));
        }
        construction.close();
    }

    std::optional<Line> playThrough(const tiles::Physics& level,
                                    const tours::Rooms& rooms) const override {
        const auto& physics = dynamic_cast<const StarCraftPhysics&>(level);
        Budget unlimited;
        Commander commander(physics, physics.initial(), unlimited);
        for (std::size_t step = 1; step < rooms.size(); ++step) {
            mine(physics, commander, rooms[step - 1]);
            const std::vector<Cell> path =
                tours::pathBetween(layout(), rooms[step - 1], rooms[step]);
            const auto isUnderFire = [&](Cell cell) { return physics.isUnderFire(cell); };
            const auto exposed = std::ranges::find_if(path, isUnderFire);
            const auto covered = std::find_if_not(exposed, path.end(), isUnderFire);
            if (path.empty() || !commander.cross({exposed - 1, covered + 1}) ||
                !commander.walkTo(path[path.size() - 1 - roomRadius()])) {
                return Line();
            }
        }
        if (rooms.back() == layout().exit()) {
            mine(physics, commander, rooms.back());
            for (const Cell depot : physics.cellsOf(depotPiece)) {
                commander.raze(depot);
            }
        }
        return commander.line();
    }

protected:
    /// The craters lie in rows below the rest.
    tours::SlotLayout layOut(const Board& graph, Budget& budget) override {
        tours::SlotLayout slots = Tour::layOut(graph, budget);
        craters_ = slots.nodeCount() + 2;
        cratersInRow_ = (slots.extent.width - 1) / craterPitch.width;
        firstCrater_ = {1, slots.extent.height};
        slots.extent.height += craterPitch.height * ((craters_ - 1) / cratersInRow_ + 1);
        return slots;
    }

private:
    void mine(const StarCraftPhysics& physics, Commander& commander, tours::LocationId room) const {
        const Cell radius{roomRadius(), roomRadius()};
        const Cell centre = layout()[room].centre;
        for (const Cell cell : boxCells(CellBox::spanning(centre - radius, centre + radius))) {
            if (physics.fixtureAt(cell) == fieldPiece &&
                !physics.isClear(commander.state(), cell)) {
                commander.harvest(cell);
            }
        }
    }

    int craters_ = 0;
    int cratersInRow_ = 0;
    Cell firstCrater_;
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return tours::tourReduction<StarCraftTour>(
        tours::readTourKit(game(), builtInResources(), "tour"));
}

}  // namespace gadgetry::starcraft
