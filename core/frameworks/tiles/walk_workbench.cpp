#include "core/frameworks/tiles/walk_workbench.hpp"

#include <algorithm>

#include "core/board/direction.hpp"
#include "core/board/edit/pieces.hpp"

namespace gadgetry::tiles {
namespace {

int stepsBetween(Cell one, Cell other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

std::string codesInside(const Physics& physics, const State& state, CellBox box) {
    std::string codes;
    for (const Cell cell : physics.changingCells()) {
        if (box.contains(cell)) {
            codes += physics.at(state, cell);
        }
    }
    return codes;
}

class WalkRig final : public TileRig {
public:
    WalkRig(const TileGame& game, const Gadget& gadget, const Enclosure& enclosure,
            const WalkWorkbench& workbench)
        : TileRig(game, gadget, enclosure),
          gadget_(gadget),
          workbench_(workbench),
          box_{enclosure.corner, gadget.board.extent()} {
        for (const Port& port : gadget.design.ports) {
            const PortRole role = workbench.roleOf(gadget, port);
            if (role == PortRole::Way) {
                ways_.emplace_back(port, thresholdOf(gadget, port, box_.corner));
            } else {
                (role == PortRole::Signal ? signals_ : indicators_)
                    .emplace_back(port.name, box_.corner + port.at.cell());
            }
        }
        for (const Port& port : gadget.design.ports) {
            if (workbench.options().supplies && outwardFrom(port.at.cell(), box_.extent)) {
                supplies_.emplace_back(port.name, supplyOf(gadget, port, box_.corner));
            }
        }
        needsWork_ =
            !workbench.isFinished(gadget, codesInside(physics(), physics().initial(), box_));
    }

    bool isFinished(const Key& key) override {
        const auto [trip, state] = partsOf(key);
        // Play is not followed past an escape, so that must count whatever is left to do.
        if (workbench_.hasEscaped(physics(), state, box_)) {
            return true;
        }
        return !needsWork_ || ((trip.entry == outside || workbench_.endsWithLastTask()) &&
                               workbench_.isFinished(gadget_, codesInside(physics(), state, box_)));
    }

    std::optional<Cell> avatarIn(const Key& key) override { return partsOf(key).second.avatar; }

    bool isAtRest(const Key& key) override {
        return !needsWork_ || !workbench_.endsWithLastTask() || partsOf(key).first.entry == outside;
    }

protected:
    Trip firstTrip() const override {
        const State& state = physics().initial();
        return box_.contains(state.avatar) ? Trip{nearestWay(state.avatar), 0, shownIn(state)}
                                           : Trip{outside, ways_.front().first.group, 0};
    }

    bool watch(const Passage& passage, Trip& trip, std::optional<Event>& event) const override {
        if (physics().isDead(passage.after) ||
            workbench_.hasEscaped(physics(), passage.before, box_)) {
            return false;
        }
        for (const auto& [name, cell] : supplies_) {
            if (physics().at(passage.before, cell) != physics().at(passage.after, cell)) {
                event = Event{.name = "+" + name, .erasable = true};
            }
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
        if (workbench_.hasEscaped(physics(), passage.after, box_)) {
            event = Event{escapeEvent};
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

    int shownIn(const State& state) const {
        int bits = 0;
        for (const auto& [name, cell] : indicators_) {
            bits = 2 * bits + (isOn(state, cell) ? 1 : 0);
        }
        return bits;
    }

    Event eventOnLeaving(const State& state, const Trip& trip, int exit) const {
        Event event = visitEvent(ways_[trip.entry].first.name, ways_[exit].first.name);
        event.erasable = event.erasable && shownIn(state) == trip.shown;
        for (const auto& [name, cell] : indicators_) {
            event.shows[name] = isOn(state, cell);
        }
        return event;
    }

    const Gadget& gadget_;
    const WalkWorkbench& workbench_;
    CellBox box_;
    /// Each with its threshold.
    std::vector<std::pair<Port, Cell>> ways_;
    NamedCells signals_;
    NamedCells indicators_;
    NamedCells supplies_;
    bool needsWork_ = false;
};

}  // namespace

Workbench::Options WalkWorkbench::walkOptions(const TileGame& game, const std::string& starter,
                                              const Message& duty, Sides sides) {
    const bool groups = sides == Sides::Heeded;
    using enum StandardContract;
    if (game.descriptor().palette.links.empty()) {
        return {
            .portHelp = msg("tiles",
                            "Click a cell on the border to make it a way in and out. Click a "
                            "port to remove it."),
            .legend = msg("tiles", "a → b enters by a and leaves by b, and a → a turns back. %1")
                          .arg(duty),
            .contracts = {SingleUse, Wire, OneWay, Choice, Join},
            .starter = starter,
            .groups = groups};
    }
    return {.portHelp = msg("maze",
                            "Click a cell on the border to make it a way in and out, or a door to "
                            "watch or work it from outside. Click a port to remove it."),
            .legend = msg("tiles",
                          "a → b enters by a and leaves by b, and a → a turns back. +d and −d open "
                          "and close door d from outside."),
            .contracts = {Wire, OneWay, SingleUse, Door, Clause, Choice, Join},
            .starter = starter,
            .groups = groups};
}

WalkWorkbench::WalkWorkbench(const TileGame& game, PieceKind avatar, const std::string& starter,
                             const Message& duty, Sides sides)
    : WalkWorkbench(game, avatar, walkOptions(game, starter, duty, sides)) {}

WalkWorkbench::WalkWorkbench(const TileGame& game, PieceKind avatar, Options options)
    : TileWorkbench(
          game, std::move(options),
          msg("tiles",
              "Every play was explored by the game's rules, in a rig that joins the ways and "
              "works the signals.")),
      avatar_(avatar) {}

PortRole WalkWorkbench::roleOf(const Gadget& gadget, const Port& port) const {
    if (linkTargetAt(gadget.board, game().descriptor().palette, port.at) == nullptr) {
        return PortRole::Way;
    }
    return std::ranges::count(wiresOf(gadget.board), port.at, &Wire::target) > 0
               ? PortRole::Indicator
               : PortRole::Signal;
}

bool WalkWorkbench::startsOn(const Gadget& gadget, const Port& port) const {
    return linkTargetAt(gadget.board, game().descriptor().palette, port.at)->variant == 1;
}

bool WalkWorkbench::canBeWay(const Board& board, Cell cell) const {
    return TileWorkbench::canBeWay(board, cell) ||
           board.piece(ElementId::of(cell), avatar_) != nullptr;
}

void WalkWorkbench::forEachRig(const Gadget& gadget, Budget& /*budget*/, const RigUser& use) const {
    WalkRig rig(game(), gadget, enclose(gadget), *this);
    use(rig);
}

bool WalkWorkbench::hasEscaped(const Physics& /*physics*/, const State& state, CellBox box) const {
    return std::ranges::any_of(state.actors,
                               [&](const Actor& actor) { return !box.contains(actor.at); });
}

bool WalkWorkbench::needsWork(const Gadget& gadget) const {
    const Enclosure closed = enclose(gadget);
    const std::unique_ptr<Physics> physics = game().physicsOf(closed.board);
    return !isFinished(
        gadget, codesInside(*physics, physics->initial(), {closed.corner, gadget.board.extent()}));
}

Message WalkWorkbench::whyNoStandIn(const Gadget& own, const Gadget& builtIn) const {
    if (needsWork(own) && !needsWork(builtIn)) {
        return msg("tiles",
                   "It holds something that must be fetched, but a solution need not pass through "
                   "every such gadget.");
    }
    return {};
}

void WalkWorkbench::putAvatar(BoardEdit& edit, Cell cell) const {
    if (!edit.board().find(avatar_)) {
        edit.put(game().descriptor().palette, ElementId::of(cell), {avatar_});
    }
}

Enclosure WalkWorkbench::ringAround(const Gadget& gadget, GroundKind corridor) const {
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
            TileWorkbench::canBeWay(gadget.board, port.at.cell())) {
            cells.push_back(thresholdOf(gadget, port, corner));
        }
    }
    paintCells(edit, palette, cells, corridor);
    putAvatar(edit, ring.corner);
    return {std::move(board), corner};
}

std::vector<Piece> WalkWorkbench::switchesFor(const Gadget& gadget, const Piece& blank) const {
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

Cell supplyOf(const Gadget& gadget, const Port& port, Cell corner) {
    const Cell threshold = thresholdOf(gadget, port, corner);
    const Cell outward = threshold - corner - port.at.cell();
    return threshold + outward + outward;
}

}  // namespace gadgetry::tiles
