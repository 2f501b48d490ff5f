#include "core/frameworks/tiles/stamping.hpp"
#include "core/frameworks/tours/tour.hpp"

namespace gadgetry::tours {
namespace {

class TourBuilder {
public:
    TourBuilder(const Tour& tour, Budget& budget)
        : tour_(tour),
          kit_(tour.kit().kit),
          layout_(tour.layout()),
          construction_(BoardKind::Grid, budget) {}

    std::pair<Board, Trace> build() {
        construction_.open(
            {msg("metatheorems", "Locations"),
             msg("metatheorems",
                 "The graph is drawn with right angles, and each node becomes a location.")});
        construction_.as(msg("plates", "Filler: solid wall"));
        construction_.resize(layout_.extent);
        for (const auto& [key, value] : tour_.settings()) {
            construction_.setting(key, value);
        }
        for (LocationId id; id < layout_.exit(); ++id.value) {
            addLocation(id);
        }
        construction_.close();

        construction_.open(
            {msg("metatheorems", "Paths"),
             msg("metatheorems", "Each edge becomes a path. The graph is planar, so none cross.")});
        for (int number = 1; number < countOf(layout_.paths); ++number) {
            addPath(number);
        }
        construction_.close();
        addEnd();
        tour_.addSurroundings(construction_);
        return construction_.finish();
    }

private:
    const std::shared_ptr<const Gadget>& gadgetAt(LocationId id) {
        const Room room = roomAt(layout_, id);
        std::shared_ptr<const Gadget>& fitted = fitted_[room];
        if (!fitted) {
            fitted = std::make_shared<const Gadget>(fittedTo(room, tour_.roomOf(room.kind)));
        }
        return fitted;
    }

    void stampRoom(LocationId id) {
        const std::shared_ptr<const Gadget>& gadget = gadgetAt(id);
        const KitRole& role = kit_[roleOf(roomAt(layout_, id).kind)];
        tiles::place(construction_, {role.id(), gadget, layout_[id].centre - centreOf(*gadget)},
                     tiles::Walls::Skipped);
        tour_.furnish(construction_, id);
    }

    void layPath(int number) {
        const SlotLayout::Path& path = layout_.paths[number - 1];
        const std::vector<Cell>& cells = path.cells;
        const int end = countOf(cells) - 1;
        const int leaving = reachOf(*gadgetAt(path.from), directionFrom(cells[0], cells[1]));
        const int arriving = reachOf(*gadgetAt(path.to), directionFrom(cells[end], cells[end - 1]));
        construction_.connect(
            {.course = cornersAlong(cells),
             .isDirected = tour_.kit().edges == Edges::Directed || path.to == layout_.exit()});
        tour_.dig(construction_, path, leaving + 1, end - arriving - 1);
        tour_.fill(construction_, path, number);
    }

    void addLocation(LocationId id) {
        const SlotLayout::Location& location = layout_[id];
        const char* role = roleOf(roomAt(layout_, id).kind);
        const Message title = msg("metatheorems", "Location %1").arg(location.name);
        construction_.open({title,
                            tour_.caption(role),
                            {location.source},
                            GadgetMark{location.name, {}, kit_[role].id()}});
        construction_.as(title);
        stampRoom(id);
        construction_.close();
    }

    void addPath(int number) {
        const SlotLayout::Path& path = layout_.paths[number - 1];
        const std::string label = layout_[path.from].name +
                                  (tour_.kit().edges == Edges::Directed ? "→" : "–") +
                                  layout_[path.to].name;
        const Message title = msg("metatheorems", "Path %1").arg(label);
        Step step{title, tour_.caption("path"), {path.source}};
        if (const std::optional<Placement> inlay = tour_.inlayFor(path)) {
            const Extent extent = inlay->gadget->board.extent();
            const Cell end = inlay->corner + Cell{extent.width - 1, extent.height - 1};
            step.gadget = GadgetMark{label, {}, inlay->id, SchematicRole::Wiring};
            step.area = areaAround(inlay->corner, {}).united(areaAround(end, {}));
        } else if (kit_["path"].gadget) {
            step.gadget = GadgetMark{label, {}, kit_["path"].id(), SchematicRole::Wiring};
        }
        construction_.open(std::move(step));
        construction_.as(title);
        layPath(number);
        construction_.close();
    }

    void addEnd() {
        const Message& ownTitle = kit_["end"].title;
        const Message title = ownTitle.empty() ? msg("tours", "The dead end") : ownTitle;
        construction_.open({title, tour_.caption("end"), {layout_.paths.back().source}});
        construction_.as(title);
        stampRoom(layout_.exit());
        layPath(countOf(layout_.paths));
        construction_.close();
    }

    const Tour& tour_;
    const Kit& kit_;
    const SlotLayout& layout_;
    Construction construction_;
    std::map<Room, std::shared_ptr<const Gadget>> fitted_;
};

class TourReduction final : public Reduction {
public:
    TourReduction(TourKit kit, TourMaker makeTour)
        : kit_(std::move(kit)), makeTour_(std::move(makeTour)) {}

    Message name() const override { return kit_.kit.game->descriptor().name; }

    std::string targetGame() const override { return kit_.kit.game->descriptor().id; }

    const Kit* kit() const override { return &kit_.kit; }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        return objectionToTour(source, kit_.edges, budget);
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        return plan(source, variation, budget)->size();
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const std::shared_ptr<const Tour> tour = plan(source, variation, budget);
        auto [board, trace] = TourBuilder(*tour, budget).build();
        Stage stage{std::move(board), std::move(trace)};
        // A stand-in may have brought a second start or exit.
        orRefuse(kit_.kit.game->requireValid(stage.board));
        if (variation.standIns.empty()) {
            stage.guide = tour->guide(stage.board);
        }
        return stage;
    }

private:
    std::shared_ptr<const Tour> plan(const Board& graph, const Variation& variation,
                                     Budget& budget) const {
        TourKit varied = kit_;
        varied.kit = variation.appliedTo(kit_.kit);
        const std::shared_ptr<Tour> tour = makeTour_(std::move(varied));
        tour->plan(graph, budget);
        return tour;
    }

    TourKit kit_;
    TourMaker makeTour_;
};

}  // namespace

std::shared_ptr<const Reduction> tourReduction(TourKit kit, TourMaker makeTour) {
    return std::make_shared<TourReduction>(std::move(kit), std::move(makeTour));
}

}  // namespace gadgetry::tours
