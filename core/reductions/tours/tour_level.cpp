#include "core/reductions/metatheorems/maze_writer.hpp"
#include "core/reductions/tours/level_guide.hpp"

namespace gadgetry::tours {
namespace {

using meta::LocationId;
using meta::SlotLayout;

class LevelBuilder {
public:
    LevelBuilder(const TourStyle& style, Budget& budget)
        : style_(style),
          layout_(style.layout()),
          captions_(style.captions()),
          construction_(BoardKind::Grid, budget) {}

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
        style_.addSurroundings(construction_);
        return construction_.finish();
    }

private:
    void stampRoom(LocationId id) {
        const int radius = style_.roomRadius();
        tiles::stamp(construction_, style_.stencilOf(roomAt(layout_, id)),
                     layout_[id].centre - Cell{radius, radius}, tiles::Walls::Skipped);
    }

    void addLocation(LocationId id) {
        const SlotLayout::Location& location = layout_[id];
        const Role role = roomAt(layout_, id).role;
        const Message title = msg("metatheorems", "Location %1").arg(location.name);
        construction_.open({title,
                            role == Role::Start ? captions_.start : captions_.location,
                            {location.source},
                            GadgetMark{location.name, {}, style_.gadgetOf(role)}});
        construction_.as(title);
        stampRoom(id);
        construction_.close();
    }

    void addPath(const SlotLayout::Path& path) {
        const std::string label = layout_[path.from].name + "–" + layout_[path.to].name;
        const Message title = msg("metatheorems", "Path %1").arg(label);
        const std::optional<Insert> insert = style_.insertFor(path);
        Step step{title, captions_.path, {path.source}};
        if (insert) {
            const Cell end = insert->corner + Cell{insert->stencil->extent().width - 1,
                                                   insert->stencil->extent().height - 1};
            step.gadget = GadgetMark{label, {}, insert->gadget};
            step.area = meta::areaAround(insert->corner, {}).united(meta::areaAround(end, {}));
        }
        construction_.open(std::move(step));
        construction_.as(title);
        style_.dig(construction_, path);
        if (insert) {
            tiles::stamp(construction_, *insert->stencil, insert->corner, tiles::Walls::Copied);
        }
        construction_.close();
    }

    void addEnd() {
        const Message title = msg("tours", "The dead end");
        construction_.open({title, captions_.end, {layout_.paths.back().source}});
        construction_.as(title);
        style_.dig(construction_, layout_.paths.back());
        if (const std::optional<Insert> insert =
                style_.guardsTheEnd() ? style_.insertFor(layout_.paths.back()) : std::nullopt) {
            tiles::stamp(construction_, *insert->stencil, insert->corner, tiles::Walls::Copied);
        }
        stampRoom(layout_.exit());
        for (const auto& [key, value] : style_.settings()) {
            construction_.setting(key, value);
        }
        construction_.close();
    }

    const TourStyle& style_;
    const SlotLayout& layout_;
    TourStyle::Captions captions_;
    Construction construction_;
};

class TourLevel final : public Reduction {
public:
    TourLevel(const tiles::TileGame& game, StyleMaker makeStyle, std::vector<std::string> standIns)
        : game_(game), makeStyle_(std::move(makeStyle)), standIns_(std::move(standIns)) {}

    Message name() const override { return game_.descriptor().name; }

    std::string targetGame() const override { return game_.descriptor().id; }

    std::vector<std::string> gadgets() const override { return standIns_; }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        return objectionToTour(source, meta::Edges::Undirected, budget);
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        return tiles::sizeOfLevel(makeStyle_(source, variation, budget)->layout().extent);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const std::shared_ptr<const TourStyle> style = makeStyle_(source, variation, budget);
        auto [board, trace] = LevelBuilder(*style, budget).build();
        Stage stage{std::move(board), std::move(trace)};
        // A stand-in may have brought a second start or exit.
        orRefuse(game_.requireValid(stage.board));
        if (variation.standIns.empty()) {
            const std::shared_ptr<const Guide> own = style->ownGuide(stage.board);
            stage.guide =
                own ? own : std::make_shared<LevelGuide>(style, game_.physicsOf(stage.board));
        }
        return stage;
    }

private:
    const tiles::TileGame& game_;
    StyleMaker makeStyle_;
    std::vector<std::string> standIns_;
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel(const tiles::TileGame& game, StyleMaker makeStyle,
                                           std::vector<std::string> standIns) {
    return std::make_shared<TourLevel>(game, std::move(makeStyle), std::move(standIns));
}

void TourStyle::dig(Construction& construction, const SlotLayout::Path& path) const {
    const int inRoom = roomRadius() + 1;
    for (int index = inRoom; index < countOf(path.cells) - inRoom; ++index) {
        construction.ground(path.cells[index], 1, corridor());
    }
}

std::vector<Cell> pathBetween(const SlotLayout& layout, LocationId from, LocationId to) {
    for (const SlotLayout::Path& path : layout.paths) {
        if (path.from == from && path.to == to) {
            return path.cells;
        }
        if (path.from == to && path.to == from) {
            return {path.cells.rbegin(), path.cells.rend()};
        }
    }
    return {};
}

Room roomAt(const SlotLayout& layout, LocationId id) {
    Room room{id == layout.exit() ? Role::End : Role::Location, {}};
    room.role = id == LocationId(0) ? Role::Start : room.role;
    for (const SlotLayout::Path& path : layout.paths) {
        if (path.from == id) {
            room.arms.push_back(directionFrom(path.cells.front(), path.cells[1]));
        } else if (path.to == id) {
            room.arms.push_back(
                directionFrom(path.cells.back(), path.cells[path.cells.size() - 2]));
        }
    }
    return room;
}

std::vector<Cell> courseThrough(const std::vector<Cell>& corners) {
    std::vector<Cell> course = {corners.front()};
    for (const Cell corner : corners) {
        const std::vector<Cell> leg = meta::cellsBetween(course.back(), corner);
        course.insert(course.end(), leg.begin() + 1, leg.end());
    }
    return course;
}

}  // namespace gadgetry::tours
