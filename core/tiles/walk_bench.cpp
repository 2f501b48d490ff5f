#include "core/tiles/walk_bench.hpp"

#include <algorithm>

#include "core/board/direction.hpp"
#include "core/edit/pieces.hpp"

namespace gadgetry::tiles {
namespace {

int stepsBetween(Cell one, Cell other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

class WalkRig final : public TileRig {
public:
    WalkRig(const TileGame& game, const Gadget& gadget, const Enclosure& enclosure,
            const WalkBench& bench)
        : TileRig(game, gadget, enclosure),
          gadget_(gadget),
          bench_(bench),
          box_{enclosure.corner, gadget.board.extent()} {
        for (const Port& port : gadget.design.ports) {
            const PortRole role = bench.roleOf(gadget, port);
            if (role == PortRole::Way) {
                ways_.emplace_back(port, thresholdOf(gadget, port, box_.corner));
            } else {
                (role == PortRole::Signal ? signals_ : indicators_)
                    .emplace_back(port.name, box_.corner + port.at.cell());
            }
        }
        needsWork_ = !bench.isFinished(gadget, codesInside(physics().initial()));
    }

    bool isFinished(const Key& key) override {
        const auto [trip, state] = partsOf(key);
        return !needsWork_ ||
               (trip.entry == outside && bench_.isFinished(gadget_, codesInside(state)));
    }

protected:
    Trip firstTrip() const override {
        const State& state = physics().initial();
        return box_.contains(state.avatar) ? Trip{nearestWay(state.avatar), 0, shownIn(state)}
                                           : Trip{outside, ways_.front().first.group, 0};
    }

    bool watch(const Passage& passage, Trip& trip, std::optional<Event>& event) const override {
        if (physics().isDead(passage.after)) {
            return false;
        }
        for (const auto& [name, cell] : signals_) {
            if (isOn(passage.before, cell) != isOn(passage.after, cell)) {
                event = Event{(isOn(passage.after, cell) ? "+" : "-") + name};
            }
        }
        const Cell from = passage.before.avatar;
        const Cell to = passage.after.avatar;
        // On ice one move can lead in and out again.
        const bool slidesThrough =
            stepsBetween(from, to) > 1 && isThreshold(from) && isThreshold(to);
        if (trip.entry == outside && (box_.contains(to) || slidesThrough)) {
            const int way = nearestWay(from);
            if (ways_[way].first.group != trip.group) {
                return false;
            }
            trip = {way, 0, shownIn(passage.before)};
        }
        if (trip.entry != outside && !box_.contains(to)) {
            const int way = nearestWay(to);
            event = eventOnLeaving(passage.after, trip, way);
            trip = {outside, ways_[way].first.group, 0};
        }
        return true;
    }

private:
    using NamedCells = std::vector<std::pair<std::string, Cell>>;

    bool isOn(const State& state, Cell cell) const { return physics().at(state, cell) == 1; }

    bool isThreshold(Cell cell) const { return ways_[nearestWay(cell)].second == cell; }

    int nearestWay(Cell cell) const {
        const auto nearest = std::ranges::min_element(
            ways_, {}, [&](const auto& way) { return stepsBetween(way.second, cell); });
        return static_cast<int>(nearest - ways_.begin());
    }

    std::string codesInside(const State& state) const {
        std::string codes;
        for (const Cell cell : physics().changingCells()) {
            if (box_.contains(cell)) {
                codes += physics().at(state, cell);
            }
        }
        return codes;
    }

    int shownIn(const State& state) const {
        int bits = 0;
        for (const auto& [name, cell] : indicators_) {
            bits = 2 * bits + (isOn(state, cell) ? 1 : 0);
        }
        return bits;
    }

    /// Going in and back out is an event only if an indicator has changed.
    std::optional<Event> eventOnLeaving(const State& state, const Trip& trip, int exit) const {
        if (exit == trip.entry && shownIn(state) == trip.shown) {
            return std::nullopt;
        }
        Event event{ways_[trip.entry].first.name + ">" + ways_[exit].first.name};
        for (const auto& [name, cell] : indicators_) {
            event.shows[name] = isOn(state, cell);
        }
        return event;
    }

    const Gadget& gadget_;
    const WalkBench& bench_;
    CellBox box_;
    /// Each with its threshold.
    std::vector<std::pair<Port, Cell>> ways_;
    NamedCells signals_;
    NamedCells indicators_;
    bool needsWork_ = false;
};

Workbench::Options walkOptions(const Palette& palette, const std::string& starter,
                               const Message& duty, bool groups) {
    using enum StandardContract;
    if (palette.links.empty()) {
        return {.portHelp = msg("tiles",
                                "Click a cell on the border to make it a way in and out. Click a "
                                "port to remove it."),
                .legend = msg("tiles", "a → b enters by a and leaves by b. %1").arg(duty),
                .contracts = {SingleUse, Wire, OneWay, Choice, Join},
                .starter = starter,
                .groups = groups};
    }
    return {.portHelp = msg("maze",
                            "Click a cell on the border to make it a way in and out, or a door to "
                            "watch or work it from outside. Click a port to remove it."),
            .legend = msg(
                "maze",
                "a → b enters by a and leaves by b. +d and −d open and close door d from outside."),
            .contracts = {Wire, OneWay, SingleUse, Door, Clause, Choice, Join},
            .starter = starter,
            .groups = groups};
}

}  // namespace

WalkBench::WalkBench(const TileGame& game, PieceKind avatar, const std::string& starter,
                     const Message& duty, Sides sides)
    : TileBench(game, walkOptions(game.descriptor().palette, starter, duty, sides == Sides::Heeded),
                msg("tiles",
                    "Every play was explored by the game's rules, in a rig that joins the ways and "
                    "works the signals.")),
      avatar_(avatar) {}

PortRole WalkBench::roleOf(const Gadget& gadget, const Port& port) const {
    if (linkTargetAt(gadget.board, game().descriptor().palette, port.at) == nullptr) {
        return PortRole::Way;
    }
    return std::ranges::count(wiresOf(gadget.board), port.at, &Wire::target) > 0
               ? PortRole::Indicator
               : PortRole::Signal;
}

bool WalkBench::startsOn(const Gadget& gadget, const Port& port) const {
    return linkTargetAt(gadget.board, game().descriptor().palette, port.at)->variant == 1;
}

bool WalkBench::canBeWay(const Board& board, Cell cell) const {
    return TileBench::canBeWay(board, cell) || board.piece(ElementId::of(cell), avatar_) != nullptr;
}

void WalkBench::forEachRig(const Gadget& gadget, Budget& /*budget*/, const RigUser& use) const {
    WalkRig rig(game(), gadget, enclose(gadget), *this);
    use(rig);
}

void WalkBench::putAvatar(BoardEdit& edit, Cell cell) const {
    if (!edit.board().find(avatar_)) {
        edit.put(game().descriptor().palette, ElementId::of(cell), {avatar_});
    }
}

Enclosure WalkBench::ringAround(const Gadget& gadget, GroundKind corridor) const {
    constexpr Cell corner{3, 4};
    const Palette& palette = game().descriptor().palette;
    const Extent inner = gadget.board.extent();
    Board board(BoardKind::Grid);
    board.setExtent({inner.width + 6, inner.height + 7});
    BoardEdit edit(board);
    pasteFragment(edit, palette, gadget.board, corner);
    const CellBox ring{corner - Cell{2, 2}, {inner.width + 4, inner.height + 4}};
    std::vector<Cell> cells = outlineCells(ring);
    for (const Port& port : gadget.design.ports) {
        if (roleOf(gadget, port) == PortRole::Way &&
            TileBench::canBeWay(gadget.board, port.at.cell())) {
            cells.push_back(thresholdOf(gadget, port, corner));
        }
    }
    paintCells(edit, palette, cells, corridor);
    putAvatar(edit, ring.corner);
    return {std::move(board), corner};
}

std::vector<Piece> WalkBench::switchesFor(const Gadget& gadget, const Piece& blank) const {
    std::vector<Piece> switches;
    for (const Port& port : gadget.design.ports) {
        if (roleOf(gadget, port) != PortRole::Signal) {
            continue;
        }
        const Piece& door = *linkTargetAt(gadget.board, game().descriptor().palette, port.at);
        for (const LinkKind effect : {LinkKind(0), LinkKind(1)}) {
            switches.push_back({blank.kind, blank.variant, {}, {{effect, door.name}}, door.tint});
        }
    }
    return switches;
}

}  // namespace gadgetry::tiles
