#include "core/reductions/lode_runner/tour.hpp"

#include "core/lab/library.hpp"
#include "core/reductions/lode_runner/mine_guide.hpp"
#include "core/reductions/metatheorems/maze_writer.hpp"
#include "core/reductions/tours/tour_style.hpp"

namespace gadgetry::lode {
namespace {

using meta::LocationId;
using meta::SlotLayout;

constexpr const char* levelPath = "lode-runner/path";
constexpr const char* uprightPath = "lode-runner/shaft";
constexpr const char* locationGadget = "lode-runner/location";
constexpr int roomRadius = 2;

/// A gadget that fits into a straight corridor.
struct Fitting {
    const char* id;
    const Board* board;
    /// Halfway between its ports.
    Cell centre;
    meta::Reach reach;
};

Fitting fittingOf(const Variation& variation, bool upright) {
    const char* id = upright ? uprightPath : levelPath;
    const Gadget& gadget = variation.gadget(id);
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
    return {id, &gadget.board, centre,
            upright ? meta::Reach{radius.y, radius.x} : meta::Reach{radius.x, radius.y}};
}

struct MinePlan {
    MinePlan(const Board& graph, const Variation& variation, Budget& budget)
        : level(fittingOf(variation, false)),
          upright(fittingOf(variation, true)),
          layout(meta::layOutSlots(graph, {roomRadius, level.reach, {}, upright.reach}, budget)) {}

    const Fitting& fittingFor(const SlotLayout::Path& path) const {
        return stepOf(path.heading).x == 0 ? upright : level;
    }

    CellBox boxOf(const SlotLayout::Path& path) const {
        return {path.slot - fittingFor(path).centre, fittingFor(path).board->extent()};
    }

    Fitting level;
    Fitting upright;
    SlotLayout layout;
};

class MineBuilder {
public:
    MineBuilder(const MinePlan& plan, Budget& budget)
        : plan_(plan), layout_(plan.layout), construction_(BoardKind::Grid, budget) {}

    std::pair<Board, Trace> build() {
        construction_.open(
            {msg("metatheorems", "Locations"),
             msg("metatheorems",
                 "The graph is drawn with right angles, and each node becomes a location.")});
        construction_.as(msg("plates", "Filler: solid wall"));
        construction_.resize(layout_.extent);
        for (LocationId id; id < layout_.exit(); ++id.value) {
            addLocation(id);
        }
        construction_.close();

        construction_.open(
            {msg("metatheorems", "Paths"),
             msg("metatheorems", "Each edge becomes a path. The graph is planar, so none cross.")});
        for (std::size_t index = 0; index + 1 < layout_.paths.size(); ++index) {
            addPath(layout_.paths[index]);
        }
        construction_.close();
        addEnd();
        return construction_.finish();
    }

private:
    /// The location gadget without the arms that no path needs.
    void stampRoom(LocationId id, PieceKind inCentre) {
        const Cell centre{roomRadius, roomRadius};
        const std::vector<Direction> arms = tours::roomAt(layout_, id).arms;
        Board stencil = findGadget(locationGadget)->board;
        for (const Direction direction : allDirections) {
            if (std::ranges::count(arms, direction) == 0) {
                stencil.setGround(centre + stepOf(direction, roomRadius), 1, rock);
            }
        }
        if (std::ranges::count(arms, Direction::Down) == 0) {
            stencil.setGround(centre + below, 1, rock);
        }
        stencil.setStack(ElementId::of(centre), {{inCentre}});
        tiles::stamp(construction_, stencil, layout_[id].centre - centre, tiles::Walls::Skipped);
    }

    void digCorridor(const SlotLayout::Path& path) {
        const std::vector<Cell>& cells = path.cells;
        for (int index = roomRadius + 1; index < countOf(cells) - roomRadius - 1; ++index) {
            const bool isLevel = cells[index - 1].y == cells[index + 1].y;
            construction_.ground(cells[index], 1, isLevel ? air : ladder);
        }
    }

    void addLocation(LocationId id) {
        const SlotLayout::Location& location = layout_[id];
        const bool isStart = id == LocationId(0);
        const Message title = msg("metatheorems", "Location %1").arg(location.name);
        construction_.open(
            {title,
             isStart ? msg("lode", "The runner starts here, and must come back to reach the exit.")
                     : msg("lode",
                           "Gold makes the runner visit this location. Ladders let him leave it up "
                           "or down."),
             {location.source},
             GadgetMark{location.name, {}, isStart ? "" : locationGadget}});
        construction_.as(title);
        stampRoom(id, isStart ? runnerPiece : goldPiece);
        construction_.close();
    }

    void addPath(const SlotLayout::Path& path) {
        const std::string label = layout_[path.from].name + "–" + layout_[path.to].name;
        const Message title = msg("metatheorems", "Path %1").arg(label);
        const Fitting& fitting = plan_.fittingFor(path);
        const CellBox box = plan_.boxOf(path);
        const Cell last = box.corner + Cell{box.extent.width - 1, box.extent.height - 1};
        construction_.open(
            {title,
             msg("lode",
                 "From either end the runner drops on the guard's head, digs, lures him into the "
                 "pit and walks over him. A second time there is no head to dig from."),
             {path.source},
             GadgetMark{label, {}, fitting.id},
             meta::areaAround(box.corner, {}).united(meta::areaAround(last, {}))});
        construction_.as(title);
        digCorridor(path);
        tiles::stamp(construction_, *fitting.board, box.corner, tiles::Walls::Copied);
        construction_.close();
    }

    void addEnd() {
        const Message title = msg("tours", "The dead end");
        construction_.open({title,
                            msg("lode",
                                "A second visit to a location would use its last path. So the "
                                "runner must visit each once, and return to the start."),
                            {layout_.paths.back().source}});
        construction_.as(title);
        digCorridor(layout_.paths.back());
        stampRoom(layout_.exit(), exitPiece);
        construction_.close();
    }

    const MinePlan& plan_;
    const SlotLayout& layout_;
    Construction construction_;
};

class TourMine final : public Reduction {
public:
    Message name() const override { return game().descriptor().name; }

    std::string targetGame() const override { return game().descriptor().id; }

    std::vector<std::string> gadgets() const override { return {levelPath, uprightPath}; }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        return objectionToTour(source, meta::Edges::Undirected, budget);
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        return tiles::sizeOfLevel(MinePlan(source, variation, budget).layout.extent);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const MinePlan plan(source, variation, budget);
        auto [board, trace] = MineBuilder(plan, budget).build();
        Stage stage{std::move(board), std::move(trace)};
        // A stand-in may have brought a second runner or exit.
        orRefuse(game().requireValid(stage.board));
        if (variation.standIns.empty()) {
            std::vector<CellBox> boxes;
            for (std::size_t index = 0; index + 1 < plan.layout.paths.size(); ++index) {
                boxes.push_back(plan.boxOf(plan.layout.paths[index]));
            }
            stage.guide = std::make_shared<MineGuide>(plan.layout, std::move(boxes), stage.board);
        }
        return stage;
    }
};

}  // namespace

std::shared_ptr<const Reduction> tourMine() {
    return std::make_shared<TourMine>();
}

}  // namespace gadgetry::lode
