#include "core/games/lemmings/reduction/tour.hpp"

#include <algorithm>

#include "core/board/edit/grid_edits.hpp"
#include "core/frameworks/tiles/stamping.hpp"
#include "core/gadget/stand_in.hpp"
#include "core/games/lemmings/reduction/tour_guide.hpp"

namespace gadgetry::lemmings {
namespace {

class TourBuilder {
public:
    TourBuilder(const TourPlan& plan, Kit kit, Budget& budget)
        : plan_(plan), kit_(std::move(kit)), construction_(BoardKind::Grid, budget) {}

    std::pair<Board, Trace> build() {
        construction_.open(
            {msg("metatheorems", "Locations"),
             msg("metatheorems",
                 "The graph is drawn with right angles, and each node becomes a location.")});
        construction_.as(msg("lemmings", "Filler: steel"));
        construction_.resize(plan_.extent);
        construction_.setting(waitingSetting, 1);
        for (const TourPlan::Location& location : plan_.locations) {
            addLocation(location);
        }
        construction_.close();

        construction_.open(
            {msg("metatheorems", "Paths"),
             msg("metatheorems", "Each edge becomes a path. The graph is planar, so none cross.")});
        for (std::size_t index = 0; index + 1 < plan_.passages.size(); ++index) {
            addPassage(plan_.passages[index]);
        }
        construction_.close();
        addStart();
        return construction_.finish();
    }

private:
    void addLocation(const TourPlan::Location& location) {
        const KitRole& role = kit_[roleOf(location.room)];
        Step step{msg("metatheorems", "Location %1").arg(location.name),
                  msg("lemmings",
                      "The avatar circles here until he bashes a door. On the way he must bash the "
                      "earth under the prisoner, who only ever crosses it going left, to an exit."),
                  {location.source},
                  GadgetMark{location.name, {}, role.id()}};
        if (location.room.isEnd) {
            step.title = msg("tours", "The dead end");
            step.caption = msg("lemmings",
                               "Every Hamiltonian cycle takes this edge, so it is cut here. A "
                               "prisoner makes the avatar come, and no door leads on.");
            step.gadget = GadgetMark{"∎", {}, role.id()};
        }
        const Message title = step.title;
        construction_.open(std::move(step));
        construction_.as(title);
        tiles::stamp(construction_, stencilOf(location.room, inBuiltInFrame(role).board),
                     location.corner, tiles::Walls::Skipped);
        construction_.notePlacement(placementBetweenGates(role, location.corner));
        construction_.close();
    }

    static Placement placementBetweenGates(const KitRole& role, Cell corner) {
        Placement placement{role.id(), role.gadget};
        for (const Cell cell : boxCells({{}, roomExtent})) {
            if (std::ranges::count(allDirections, cell, gateOf) == 0) {
                placement.copies.emplace_back(ElementId::of(cell), ElementId::of(corner + cell));
            }
        }
        return placement;
    }

    void dig(const TourPlan::Passage& passage) {
        digPassage(passage.corners, [&](Cell first, int count, GroundKind ground) {
            construction_.ground(first, count, ground);
        });
    }

    void addPassage(const TourPlan::Passage& passage) {
        const tours::LocationId head = passage.to == plan_.end() ? plan_.opening().to : passage.to;
        const Message title =
            msg("metatheorems", "Path %1").arg(plan_[passage.from].name + "→" + plan_[head].name);
        construction_.open({title,
                            msg("lemmings",
                                "Its door costs a Basher. Ramps lead up, girders break the fall, "
                                "and the ramp at its end lets nobody back in."),
                            {passage.source}});
        construction_.as(title);
        construction_.connect({cornersAlong(passage.corners)});
        dig(passage);
        construction_.close();
    }

    void addStart() {
        const int prisoners = countOf(plan_.locations);
        const int doors = plan_.nodeCount();
        const Message title = msg("lemmings", "The avatar's trapdoor");
        construction_.open({title,
                            msg("lemmings",
                                "The avatar starts behind the cut, with %1 Bashers: %2 for the "
                                "prisoners and %3 for doors. That opens one way into each further "
                                "location, so he can visit none twice.")
                                .arg(prisoners + doors)
                                .arg(prisoners)
                                .arg(doors),
                            {plan_.opening().source}});
        construction_.as(title);
        dig(plan_.opening());
        construction_.stack(ElementId::of(plan_.opening().corners.front()), {{trapdoorPiece}});
        construction_.setting(bashersSetting, prisoners + doors);
        construction_.close();
    }

    const TourPlan& plan_;
    Kit kit_;
    Construction construction_;
};

class TourReduction final : public Reduction {
public:
    Message name() const override { return game().descriptor().name; }

    std::string targetGame() const override { return game().descriptor().id; }

    const Kit* kit() const override { return &kit_; }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        return tours::objectionToTour(source, tours::Edges::Directed, budget);
    }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& budget) const override {
        return tiles::sizeOfLevel(planTour(source, budget).extent);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        TourPlan plan = planTour(source, budget);
        auto [board, trace] = TourBuilder(plan, variation.appliedTo(kit_), budget).build();
        Stage stage{std::move(board), std::move(trace)};
        orRefuse(game().requireValid(stage.board));
        if (variation.standIns.empty()) {
            stage.guide = std::make_shared<TourGuide>(std::move(plan), stage.board);
        }
        return stage;
    }

private:
    Kit kit_ = builtInKit(game(), "rooms", "lemmings");
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return std::make_shared<TourReduction>();
}

}  // namespace gadgetry::lemmings
