#include "core/games/snowman/lab/rig.hpp"

#include <deque>

#include "core/board/edit/grid_edits.hpp"
#include "core/gadget/library.hpp"
#include "core/games/snowman/lab/gaps.hpp"
#include "core/games/snowman/lab/stamps.hpp"
#include "core/games/snowman/solver/walker.hpp"
#include "core/games/snowman/solver/zone_table.hpp"
#include "core/lab/play_graph.hpp"

namespace gadgetry::snowman {

namespace {

/// A segment that reads one port.
struct Probe {
    std::string port;
    Gadget segment;
    Cell corner;
    /// The bare corridor between it and the gadget.
    std::vector<Cell> neck;
    bool targetIn;
};

/// In the gadget's coordinates. A segment's home end faces the tail of its target.
Probe probeAt(const Gadget& gadget, const Port& port, bool targetIn, int neckLength) {
    const Direction outward = outwardOf(gadget, port);
    const std::size_t near = targetIn ? 1 : 0;
    static const Gadget drawn = readLibraryGadget(game(), builtInResources(), "snowman/segment");
    Gadget segment = grownTo(drawn, Physics::of(gadget.board).sizes);
    if ((port.start == Pointing::In) != targetIn) {
        moveRestingBall(segment, marks::matched, marks::mismatched);
    }
    segment = facing(segment, near, opposite(outward));
    const Cell first = port.at.cell() + stepOf(outward);
    const Cell corner = first + stepOf(outward, neckLength) - segment.design.ports[near].at.cell();
    return {port.name, segment, corner, lineCells(first, first + stepOf(outward, neckLength - 1)),
            targetIn};
}

/// With a free line between any two, so that all doors open on one field.
bool haveRoom(const std::vector<Probe>& probes) {
    std::set<ElementId> taken;
    for (const Probe& probe : probes) {
        const Extent size = probe.segment.board.extent();
        for (const Cell cell : boxCells({probe.corner, {size.width + 1, size.height + 1}})) {
            if (!taken.insert(ElementId::of(cell)).second) {
                return false;
            }
        }
    }
    return true;
}

std::vector<Probe> probesOf(const Gadget& gadget, const Readings& targets) {
    const int longestNeck = 2 * Physics::of(gadget.board).sizes + 2;
    for (int neckLength = 1; neckLength <= longestNeck; ++neckLength) {
        std::vector<Probe> probes;
        probes.reserve(gadget.design.ports.size());
        for (const Port& port : gadget.design.ports) {
            probes.push_back(probeAt(gadget, port, targets.at(port.name), neckLength));
        }
        if (haveRoom(probes)) {
            return probes;
        }
    }
    refuse(msg("snowman",
               "The rig puts an edge at every port, and has no room for them. Move the ports of "
               "one side further apart."));
}

class SnowmanRig final : public Rig {
public:
    SnowmanRig(const Gadget& gadget, const Readings& targets, Budget& budget)
        : probes_(probesOf(gadget, targets)),
          board_(closedBoard(gadget)),
          rules_(board_),
          plan_(rules_),
          drawing_(gadget.board),
          corner_(ports().front().at.cell() - gadget.design.ports.front().at.cell()),
          gaps_(linkedGaps().binds(gadget.design) ? gapsOf(gadget) : std::vector<Cell>()) {
        for (ZoneId zone; zone.value < plan_.zoneCount(); ++zone.value) {
            std::optional<ZoneTable> table = tabulate(plan_, zone, budget);
            if (!table) {
                refuse(explain(budget.reason()));
            }
            hopeless_ = hopeless_ || table->layouts.empty();
            tables_.push_back(std::move(*table));
        }
    }

    const Board& board() const override { return board_; }

    Key start() override {
        const Layouts layouts(tables_.size());
        return hopeless_ ? Key() : keyOf(layouts, {plan_.roomOf(plan_.start().player)}, {});
    }

    bool isFinished(const Key& key) override {
        std::string_view rest = key;
        return !hopeless_ && std::ranges::all_of(tables_, [&](const ZoneTable& table) {
            return table[LayoutId(takeFromKey(rest))].pushesLeft == 0;
        });
    }

    bool isAtRest(const Key& key) override {
        if (hopeless_) {
            return false;
        }
        std::string_view rest = key;
        const Layouts layouts = takeLayouts(rest);
        // The field holds the first cell of the board, so it is the first room.
        const Pocket pocket{ZoneId(takeFromKey(rest)), AreaId(takeFromKey(rest))};
        const bool isInField = pocket.zone.value < 0 && pocket.area.value == 0;
        return isInField && areLinked(gaps_, drawing_, [&](Cell cell) {
                   return isBlocked(layouts, plan_.terrain().spotOf(corner_ + cell));
               });
    }

    void expand(const Key& key, const RigVisitor& visit) override {
        forEachPush(key, [&](Push, const RigMove& move) { visit(move); });
    }

    std::vector<Line> realise(const std::vector<Key>& path) override {
        Walker walker(rules_, rules_.initial());
        std::vector<Line> steps;
        for (std::size_t step = 1; step < path.size(); ++step) {
            bool made = false;
            forEachPush(path[step - 1], [&](Push push, const RigMove& move) {
                made = made || (move.next == path[step] && walker.push(push));
            });
            steps.push_back(walker.takeMoves());
        }
        return steps;
    }

private:
    using Layouts = std::vector<LayoutId>;

    /// Where a player is who touches no room.
    struct Pocket {
        ZoneId zone{-1};
        AreaId area;
    };

    Layouts takeLayouts(std::string_view& key) const {
        Layouts layouts(tables_.size());
        for (LayoutId& layout : layouts) {
            layout.value = takeFromKey(key);
        }
        return layouts;
    }

    bool isBlocked(const Layouts& layouts, Spot spot) const {
        if (!plan_.inZone(spot)) {
            return !plan_.inRoom(spot);
        }
        const int zone = plan_.zoneOf(spot).value;
        return tables_[zone][layouts[zone]].piles[plan_.placeOf(spot)] != 0;
    }

    /// Moves the probes into the board's coordinates.
    Board closedBoard(const Gadget& gadget) {
        Cell low;
        Cell high{gadget.board.extent().width, gadget.board.extent().height};
        for (const Probe& probe : probes_) {
            const Extent size = probe.segment.board.extent();
            low = {std::min(low.x, probe.corner.x), std::min(low.y, probe.corner.y)};
            high = {std::max(high.x, probe.corner.x + size.width),
                    std::max(high.y, probe.corner.y + size.height)};
        }
        const Cell origin = Cell{2, 2} - low;
        const Extent extent{origin.x + high.x + 2, origin.y + high.y + 2};
        const Palette& palette = descriptor().palette;
        Board board(BoardKind::Grid);
        board.setExtent(extent);
        setSizes(board, Physics::of(gadget.board).sizes);
        board.setSetting(mixedSetting, gadget.board.setting(mixedSetting));
        BoardEdit edit(board);
        paintCells(edit, palette, boxCells({{1, 1}, {extent.width - 2, extent.height - 2}}), grass);
        edit.setStack(ElementId::of({1, 1}), {{playerPiece}});
        pasteFragment(edit, palette, gadget.board, origin);
        placePorts(gadget, origin);
        for (Probe& probe : probes_) {
            probe.corner = probe.corner + origin;
            pasteFragment(edit, palette, probe.segment.board, probe.corner);
            addToInside(boxCells({probe.corner, probe.segment.board.extent()}));
            const Cell across =
                stepOf(turned(outwardOf(probe.segment, probe.segment.design.ports[0]), 1));
            for (const Cell cell : probe.neck) {
                addToInside({origin + cell});
                paintCells(edit, palette, {origin + cell + across, origin + cell - across}, wall);
            }
        }
        return board;
    }

    /// Grows `rooms` to all that the player can walk to.
    std::vector<bool> reachedFrom(const Layouts& layouts, const std::vector<RoomId>& rooms) const {
        std::vector<bool> reached(plan_.roomCount());
        for (const RoomId room : rooms) {
            reached[room.value] = true;
        }
        for (bool grew = !rooms.empty(); std::exchange(grew, false);) {
            for (std::size_t zone = 0; zone < tables_.size(); ++zone) {
                for (const AreaId area : tables_[zone][layouts[zone]].areas) {
                    const std::vector<RoomId>& touched = tables_[zone][area].rooms;
                    const auto open = std::ranges::count_if(
                        touched, [&](RoomId room) { return reached[room.value]; });
                    if (open > 0 && open < std::ssize(touched)) {
                        std::ranges::for_each(touched,
                                              [&](RoomId room) { reached[room.value] = true; });
                        grew = true;
                    }
                }
            }
        }
        return reached;
    }

    Key keyOf(const Layouts& layouts, const std::vector<RoomId>& rooms, Pocket pocket) const {
        Key key;
        for (const LayoutId layout : layouts) {
            appendToKey(key, layout.value);
        }
        const std::vector<bool> reached = reachedFrom(layouts, rooms);
        appendToKey(key, rooms.empty() ? pocket.zone.value : -1);
        appendToKey(key, rooms.empty() ? pocket.area.value
                                       : static_cast<int>(std::ranges::find(reached, true) -
                                                          reached.begin()));
        return key;
    }

    /// A segment turns when its large ball rolls between the two cells that block different ends.
    std::optional<Event> eventOf(const ZoneTable::Layout& layout, Push push) const {
        const Pile pile = layout.piles[plan_.placeOf(push.ball)];
        for (const Probe& probe : probes_) {
            const Cell from = plan_.terrain().cellOf(push.ball) - probe.corner;
            const auto marked = [&](const char* mark, Cell cell) {
                return std::ranges::count(probe.segment.design.mark(mark), ElementId::of(cell)) > 0;
            };
            const Cell to = from + stepOf(push.direction);
            const bool homeward = marked(marks::blocksAway, from) && marked(marks::blocksHome, to);
            if (pile == pileOf(plan_.physics().sizes) &&
                (homeward || (marked(marks::blocksHome, from) && marked(marks::blocksAway, to)))) {
                return Event{(homeward == probe.targetIn ? "+" : "-") + probe.port};
            }
        }
        return std::nullopt;
    }

    void forEachPush(std::string_view key,
                     const std::function<void(Push, const RigMove&)>& visit) const {
        if (hopeless_) {
            return;
        }
        const Layouts layouts = takeLayouts(key);
        const Pocket pocket{ZoneId(takeFromKey(key)), AreaId(takeFromKey(key))};
        const std::vector<bool> reached =
            reachedFrom(layouts, pocket.zone.value < 0 ? std::vector{RoomId(pocket.area.value)}
                                                       : std::vector<RoomId>());
        for (ZoneId zone; zone.value < countOf(tables_); ++zone.value) {
            const ZoneTable& table = tables_[zone.value];
            const ZoneTable::Layout& layout = table[layouts[zone.value]];
            for (const AreaId area : layout.areas) {
                const bool here = table[area].rooms.empty()
                                      ? zone == pocket.zone && area == pocket.area
                                      : reached[table[area].rooms.front().value];
                for (const ZoneTable::Step& step :
                     here ? std::span(table[area].steps) : std::span<const ZoneTable::Step>()) {
                    Layouts next = layouts;
                    next[zone.value] = table[step.next].layout;
                    const std::optional<Event> event = eventOf(layout, step.push);
                    visit(step.push, {keyOf(next, table[step.next].rooms, {zone, step.next}),
                                      event ? &*event : nullptr});
                }
            }
        }
    }

    std::vector<Probe> probes_;
    Board board_;
    SnowmanRules rules_;
    FloorPlan plan_;
    Board drawing_;
    /// Where the drawing lies on the board.
    Cell corner_;
    /// Those that must stay linked, in the drawing.
    std::vector<Cell> gaps_;
    std::vector<ZoneTable> tables_;
    /// Some zone cannot be finished at all.
    bool hopeless_ = false;
};

Board boardAfter(Rig& rig, const PlayGraph& graph, const std::vector<RigState>& path) {
    std::vector<Key> keys(path.size());
    std::ranges::transform(path, keys.begin(), [&](RigState state) { return graph.keyOf(state); });
    const std::unique_ptr<Match> match = orRefuse(game().start(rig.board(), Depiction::On));
    for (const Line& step : rig.realise(keys)) {
        for (const std::string& move : step) {
            orRefuse(match->play(move));
        }
    }
    return match->board();
}

}  // namespace

Gadget settledAt(Gadget gadget, const Readings& wanted, const Readings& targets, Budget& budget) {
    SnowmanRig rig(gadget, targets, budget);
    const PlayGraph graph(rig, budget);
    const bool linksFaces = gapsAreLinked(gadget);
    Readings start;
    for (const Port& port : gadget.design.ports) {
        start[port.name] = port.start == Pointing::In;
    }
    std::set<std::pair<RigState, Readings>> seen;
    for (std::deque<std::pair<std::vector<RigState>, Readings>> queue = {{{RigState(0)}, start}};
         !queue.empty(); queue.pop_front()) {
        spendOrRefuse(budget);
        if (queue.front().second == wanted) {
            const Cell corner =
                rig.ports().front().at.cell() - gadget.design.ports.front().at.cell();
            gadget.board = copyFragment(boardAfter(rig, graph, queue.front().first),
                                        {corner, gadget.board.extent()});
            if (!linksFaces || gapsAreLinked(gadget)) {
                return gadget;
            }
        }
        for (const PlayGraph::Arc& arc : graph.arcsFrom(queue.front().first.back())) {
            auto [path, readings] = queue.front();
            path.push_back(arc.to);
            if (arc.event) {
                readings[graph[*arc.event].name.substr(1)] =
                    graph[*arc.event].name.starts_with('+');
            }
            if (graph.canFinishAtRest(arc.to) && seen.emplace(arc.to, readings).second) {
                queue.emplace_back(path, readings);
            }
        }
    }
    refuse(
        msg("snowman",
            "The gadget “%1” cannot be played into the state in which the level needs it to start.")
            .arg(gadget.title));
}

std::unique_ptr<Rig> makeRig(const Gadget& gadget, const Readings& targets, Budget& budget) {
    return std::make_unique<SnowmanRig>(gadget, targets, budget);
}

}  // namespace gadgetry::snowman
