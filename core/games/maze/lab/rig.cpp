#include "core/games/maze/lab/rig.hpp"

#include "core/board/direction.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

namespace {

/// Outer wall, corridor and inner wall.
constexpr Cell rigMargin{3, 3};

Cell thresholdOf(const Gadget& gadget, const Port& port) {
    return rigMargin + port.at.cell() +
           stepOf(outwardFrom(port.at.cell(), gadget.board.extent()).value_or(Direction::Left));
}

Board closedBoard(const Gadget& gadget, const Workbench& workbench) {
    const Palette& palette = descriptor().palette;
    const Extent inner = gadget.board.extent();
    const Extent extent{inner.width + 2 * rigMargin.x, inner.height + 2 * rigMargin.y};
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    BoardEdit edit(board);
    pasteFragment(edit, palette, gadget.board, rigMargin);
    for (const SettingEntry& setting : palette.settings) {
        board.setSetting(setting.key, gadget.board.setting(setting.key));
    }
    std::vector<Cell> ring = outlineCells({{1, 1}, {extent.width - 2, extent.height - 2}});
    paintCells(edit, palette, ring, floor);
    // An exit that cannot be reached, since a maze without one is solved at once.
    paintCells(edit, palette, {{0, 0}}, Piece{kindOf(Thing::Exit)});
    std::ranges::reverse(ring);
    bool started = false;
    for (const Port& port : gadget.design.ports) {
        const PortRole role = workbench.roleOf(gadget, port);
        if (role == PortRole::Way) {
            paintCells(
                edit, palette, {thresholdOf(gadget, port)},
                std::exchange(started, true) ? Paint(floor) : Paint(Piece{kindOf(Thing::Start)}));
        }
        for (const LinkKind effect : {opens, closes}) {
            if (role == PortRole::Signal) {
                const Piece& door = *gadget.board.piece(port.at, kindOf(Thing::Door));
                edit.put(palette, ElementId::of(ring.back()),
                         {.kind = kindOf(Thing::Button),
                          .links = {{effect, door.name}},
                          .tint = door.tint});
                ring.pop_back();
            }
        }
    }
    return board;
}

/// To a contract that never speaks of costs, visits that differ only in theirs are the same. An
/// empty one is there to find out what the gadget does.
bool mindsCosts(const Contract& contract) {
    const auto* table = std::get_if<Machine>(&contract);
    const auto hasCost = [](const Machine::Transition& one) { return one.tempo.has_value(); };
    return table != nullptr &&
           (table->transitions.empty() || std::ranges::any_of(table->transitions, hasCost));
}

class MazeRig final : public Rig {
public:
    MazeRig(const Gadget& gadget, const Workbench& workbench)
        : board_(closedBoard(gadget, workbench)),
          rules_(board_),
          countsCost_(gadget.board.setting(setting::tokens) || gadget.board.setting(setting::keys)),
          tellsCost_(mindsCosts(gadget.design.contract)) {
        placePorts(gadget, rigMargin);
        for (const Port& port : gadget.design.ports) {
            const Spot spot = rules_.spotOf(rigMargin + port.at.cell());
            const PortRole role = workbench.roleOf(gadget, port);
            if (role == PortRole::Way) {
                ways_.push_back({port, spot, rules_.spotOf(thresholdOf(gadget, port))});
            } else {
                (role == PortRole::Signal ? signals_ : indicators_)
                    .emplace_back(port.name, rules_.fixture(spot).flag);
            }
        }
    }

    const Board& board() const override { return board_; }

    Key start() override { return keyOf(rules_.initial(), {outside, ways_.front().port.group}); }

    /// Items must be fetched out, or no maze that holds the gadget can be solved.
    bool isFinished(const Key& key) override {
        std::string_view rest = key;
        const Trip trip = takeTrip(rest);
        return rules_.initial().holdings.itemsLeft == 0 ||
               (trip.entry == outside && MazeRules::restore(rest).holdings.itemsLeft == 0);
    }

    std::optional<Cell> avatarIn(const Key& key) override {
        std::string_view rest = key;
        takeTrip(rest);
        return rules_.elementOf(MazeRules::restore(rest).place.spot).cell();
    }

    void expand(const Key& key, const RigVisitor& visit) override {
        forEachMove(key, [&](Action, const RigMove& move) { visit(move); });
    }

    std::vector<Line> realise(const std::vector<Key>& path) override {
        std::vector<Line> steps(path.size() - 1);
        for (std::size_t step = 0; step < steps.size(); ++step) {
            forEachMove(path[step], [&](Action action, const RigMove& move) {
                if (move.next == path[step + 1]) {
                    steps[step] = {std::string(letterOf(action))};
                }
            });
        }
        return steps;
    }

private:
    static constexpr int outside = -1;

    struct Way {
        Port port;
        Spot inner;
        Spot outer;
    };

    struct Trip {
        /// The way by which the avatar entered.
        int entry;
        int group;
        /// The indicators at that time, a bit each.
        int shown = 0;
        /// The tokens and keys that it had then.
        int carried = 0;
    };

    static Trip takeTrip(std::string_view& key) {
        return {takeFromKey(key), takeFromKey(key), takeFromKey(key), takeFromKey(key)};
    }

    static int carriedIn(const MazeRules::State& state) {
        return state.holdings.tokens + state.holdings.keys;
    }

    static Key keyOf(const MazeRules::State& state, const Trip& trip) {
        Key key;
        for (const int value : {trip.entry, trip.group, trip.shown, trip.carried}) {
            appendToKey(key, value);
        }
        MazeRules::key(state, key);
        return key;
    }

    int shownIn(const MazeRules::State& state) const {
        int bits = 0;
        for (const auto& [name, flag] : indicators_) {
            bits = 2 * bits + (state.flags[flag] ? 1 : 0);
        }
        return bits;
    }

    Event eventOnLeaving(const MazeRules::State& state, const Trip& trip, int exit) const {
        Event event = visitEvent(ways_[trip.entry].port.name, ways_[exit].port.name);
        event.erasable = event.erasable && shownIn(state) == trip.shown;
        if (countsCost_) {
            const int cost = trip.carried - carriedIn(state);
            event.tempo = tellsCost_ ? std::optional(cost) : std::nullopt;
            event.erasable = event.erasable && cost >= 0;
        }
        for (const auto& [name, flag] : indicators_) {
            event.shows[name] = state.flags[flag];
        }
        return event;
    }

    /// False if the move enters by a way of another group.
    bool follow(const MazeRules::State& before, const MazeRules::State& after, Trip& trip,
                std::optional<Event>& event) const {
        for (const auto& [name, flag] : signals_) {
            if (before.flags[flag] != after.flags[flag]) {
                event = Event{(after.flags[flag] ? "+" : "-") + name};
            }
        }
        for (int index = 0; index < countOf(ways_); ++index) {
            const Way& way = ways_[index];
            if (before.place.spot == way.outer && after.place.spot == way.inner) {
                const bool allowed = way.port.group == trip.group;
                trip = {index, 0, shownIn(before), countsCost_ ? carriedIn(before) : 0};
                return allowed;
            }
            if (before.place.spot == way.inner && after.place.spot == way.outer) {
                event = eventOnLeaving(after, trip, index);
                trip = {outside, way.port.group};
            }
        }
        return true;
    }

    void forEachMove(std::string_view key,
                     const std::function<void(Action, const RigMove&)>& visit) const {
        const Trip before = takeTrip(key);
        const MazeRules::State state = MazeRules::restore(key);
        std::vector<Action> actions;
        rules_.moves(state, actions);
        for (const Action action : actions) {
            MazeRules::State next = state;
            rules_.make(next, action);
            Trip trip = before;
            std::optional<Event> event;
            if (follow(state, next, trip, event)) {
                visit(action, {keyOf(next, trip), event ? &*event : nullptr});
            }
        }
    }

    Board board_;
    MazeRules rules_;
    /// The avatar brings tokens or keys, so a visit has a cost.
    bool countsCost_;
    bool tellsCost_;
    std::vector<Way> ways_;
    /// Each port's name and its door's flag.
    std::vector<std::pair<std::string, int>> signals_;
    std::vector<std::pair<std::string, int>> indicators_;
};

}  // namespace

std::unique_ptr<Rig> makeRig(const Gadget& gadget, const Workbench& workbench) {
    return std::make_unique<MazeRig>(gadget, workbench);
}

}  // namespace gadgetry::maze
