#include "core/reductions/starcraft/tour.hpp"

#include <algorithm>

#include "core/games/starcraft/commander.hpp"
#include "core/lab/library.hpp"
#include "core/reductions/tours/tour_style.hpp"

namespace gadgetry::starcraft {
namespace {

using meta::SlotLayout;

constexpr const char* canyonGadget = "starcraft/canyon";
constexpr int baseRadius = 3;
/// From the middle of a canyon to its ends, and to the far side of its tank's range.
constexpr int canyonReach = 4;
constexpr Extent craterPitch{5, 2};

class MapStyle final : public tours::TourStyle {
public:
    MapStyle(const Board& graph, Budget& budget)
        : level_(*findGadget(canyonGadget)),
          upright_(turnedGadget(level_, game().descriptor().palette)),
          layout_(meta::layOutSlots(
              graph, {baseRadius, {canyonReach, canyonReach}, {canyonReach, canyonReach}}, budget)),
          firstCrater_{1, layout_.extent.height} {
        layout_.extent.height += craterPitch.height * ((craters() - 1) / cratersInRow() + 1);
    }

    const SlotLayout& layout() const override { return layout_; }

    Captions captions() const override {
        return {
            msg("starcraft",
                "The free Probe starts here. Two more are trapped: one to leave, and one for the "
                "way to the dead end."),
            msg("starcraft",
                "The trapped Probe is this location's token. It cannot reach the Nexus, so a "
                "visitor must carry off the whole field."),
            msg("starcraft",
                "The tank destroys one Probe, and while it reloads just one other gets past."),
            msg("starcraft",
                "Minerals, but no token. With %1 tokens for %1 locations, the Probes must visit "
                "each once, return to the start, and end here.")
                .arg(layout_.nodeCount() + 1)};
    }

    int roomRadius() const override { return baseRadius; }

    GroundKind corridor() const override { return plain; }

    Board stencilOf(const tours::Room& room) const override {
        const bool isStart = room.role == tours::Role::Start;
        Board stencil =
            game().draw({"#######", room.role == tours::Role::End ? "##m.n##" : "#pm.n##",
                         "###.###", isStart ? "##.p.##" : "##...##", "###.###",
                         isStart ? "#pm.n##" : "#######", "#######"});
        constexpr Cell centre{baseRadius, baseRadius};
        BoardEdit edit(stencil);
        for (const Direction arm : room.arms) {
            for (const int length : {2, baseRadius}) {
                edit.setGround(centre + stepOf(arm, length), 1, plain);
            }
        }
        if (isStart) {
            edit.put(game().descriptor().palette, ElementId::of(centre), {selectionPiece});
        }
        return stencil;
    }

    std::string gadgetOf(tours::Role role) const override {
        return role == tours::Role::Location ? "starcraft/location" : "";
    }

    std::optional<tours::Insert> insertFor(const SlotLayout::Path& path) const override {
        const Gadget& canyon = stepOf(path.heading).x == 0 ? upright_ : level_;
        const Cell ends = canyon.design.ports[0].at.cell() + canyon.design.ports[1].at.cell();
        return tours::Insert{canyonGadget, &canyon.board, path.slot - Cell{ends.x / 2, ends.y / 2}};
    }

    bool guardsTheEnd() const override { return true; }

    std::map<std::string, int> settings() const override { return level_.board.settings(); }

    void addSurroundings(Construction& construction) const override {
        const Message title = msg("starcraft", "The craters");
        construction.open(
            {title,
             msg("starcraft",
                 "Only a Zealot trained in a crater reaches its depot. %1 Zealots cost all %2 "
                 "minerals, so every location must be visited, and no Probe can be bought.")
                 .arg(craters())
                 .arg(std::int64_t{craters()} * zealotPrice),
             {layout_.paths.back().source},
             GadgetMark{{}, {}, "starcraft/crater"}});
        construction.as(title);
        const Board crater = game().draw({"g..s"});
        for (int index = 0; index < craters(); ++index) {
            const Cell offset{index % cratersInRow() * craterPitch.width,
                              index / cratersInRow() * craterPitch.height};
            tiles::stamp(construction, crater, firstCrater_ + offset, tiles::Walls::Skipped);
        }
        construction.close();
    }

    std::optional<Line> playThrough(const tiles::Physics& physics,
                                    const tours::Rooms& rooms) const override {
        const auto& battle = dynamic_cast<const Battle&>(physics);
        Budget unlimited;
        Commander commander(battle, battle.initial(), unlimited);
        for (std::size_t step = 1; step < rooms.size(); ++step) {
            mine(battle, commander, rooms[step - 1]);
            const std::vector<Cell> path =
                tours::pathBetween(layout_, rooms[step - 1], rooms[step]);
            const auto isUnderFire = [&](Cell cell) { return battle.isUnderFire(cell); };
            const auto exposed = std::ranges::find_if(path, isUnderFire);
            const auto covered = std::find_if_not(exposed, path.end(), isUnderFire);
            if (path.empty() || !commander.cross({exposed - 1, covered + 1}) ||
                !commander.walkTo(path[path.size() - 1 - baseRadius])) {
                return Line();
            }
        }
        if (rooms.back() == layout_.exit()) {
            mine(battle, commander, rooms.back());
            for (const Cell depot : battle.cellsOf(depotPiece)) {
                commander.raze(depot);
            }
        }
        return commander.line();
    }

private:
    int craters() const { return layout_.nodeCount() + 2; }

    int cratersInRow() const { return (layout_.extent.width - 1) / craterPitch.width; }

    void mine(const Battle& battle, Commander& commander, meta::LocationId room) const {
        constexpr Cell radius{baseRadius, baseRadius};
        const Cell centre = layout_[room].centre;
        for (const Cell cell : boxCells(CellBox::spanning(centre - radius, centre + radius))) {
            if (battle.fixtureAt(cell) == fieldPiece && !battle.isClear(commander.state(), cell)) {
                commander.harvest(cell);
            }
        }
    }

    Gadget level_;
    Gadget upright_;
    SlotLayout layout_;
    Cell firstCrater_;
};

}  // namespace

std::shared_ptr<const Reduction> tourMap() {
    return tours::tourLevel(game(), [](const Board& graph, const Variation&, Budget& budget) {
        return std::make_shared<MapStyle>(graph, budget);
    });
}

}  // namespace gadgetry::starcraft
