#include "core/reductions/lemmings/tour.hpp"

#include "core/reductions/lemmings/tribe_guide.hpp"
#include "core/tiles/stamping.hpp"

namespace gadgetry::lemmings {
namespace {

class TribeBuilder {
public:
    TribeBuilder(const TribePlan& plan, Budget& budget)
        : plan_(plan), construction_(BoardKind::Grid, budget) {}

    std::pair<Board, Trace> build() {
        construction_.open(
            {msg("metatheorems", "Locations"),
             msg("metatheorems",
                 "The graph is drawn with right angles, and each node becomes a location.")});
        construction_.as(msg("lemmings", "Filler: steel"));
        construction_.resize(plan_.extent);
        construction_.setting(waitingSetting, 1);
        for (const TribePlan::Location& location : plan_.locations) {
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
    void addLocation(const TribePlan::Location& location) {
        Step step{msg("metatheorems", "Location %1").arg(location.name),
                  msg("lemmings",
                      "The avatar circles here until he bashes a door. On the way he must bash the "
                      "earth under the prisoner, who only ever crosses it going left, to an exit."),
                  {location.source},
                  GadgetMark{location.name, {}, gadgetOf(location.room)}};
        if (location.room.isEnd) {
            step.title = msg("tours", "The dead end");
            step.caption = msg("lemmings",
                               "Every Hamiltonian cycle takes this edge, so it is cut here. A "
                               "prisoner makes the avatar come, and no door leads on.");
            step.gadget = GadgetMark{"∎", {}, endGadget};
        }
        const Message title = step.title;
        construction_.open(std::move(step));
        construction_.as(title);
        tiles::stamp(construction_, stencilOf(location.room), location.corner,
                     tiles::Walls::Skipped);
        construction_.close();
    }

    void dig(const TribePlan::Passage& passage) {
        digPassage(passage.corners, [&](Cell first, int count, GroundKind ground) {
            construction_.ground(first, count, ground);
        });
    }

    void addPassage(const TribePlan::Passage& passage) {
        const meta::LocationId head = passage.to == plan_.end() ? plan_.opening().to : passage.to;
        const Message title =
            msg("metatheorems", "Path %1").arg(plan_[passage.from].name + "→" + plan_[head].name);
        construction_.open({title,
                            msg("lemmings",
                                "Its door costs a Basher. Ramps lead up, girders break the fall, "
                                "and the ramp at its end lets nobody back in."),
                            {passage.source}});
        construction_.as(title);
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

    const TribePlan& plan_;
    Construction construction_;
};

class TourTribe final : public Reduction {
public:
    Message name() const override { return game().descriptor().name; }

    std::string targetGame() const override { return game().descriptor().id; }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        return objectionToTour(source, meta::Edges::Directed, budget);
    }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& budget) const override {
        return tiles::sizeOfLevel(planTribe(source, budget).extent);
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        TribePlan plan = planTribe(source, budget);
        auto [board, trace] = TribeBuilder(plan, budget).build();
        Stage stage{std::move(board), std::move(trace)};
        stage.guide = std::make_shared<TribeGuide>(std::move(plan), stage.board);
        return stage;
    }
};

}  // namespace

std::shared_ptr<const Reduction> tourTribe() {
    return std::make_shared<TourTribe>();
}

}  // namespace gadgetry::lemmings
