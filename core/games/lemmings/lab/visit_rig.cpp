#include "core/games/lemmings/lab/visit_rig.hpp"

#include <algorithm>

#include "core/rules/rules.hpp"

namespace gadgetry::lemmings {
namespace {

/// In cells from a way's threshold.
constexpr int dropOffset = 3;
constexpr int gateOffset = 4;
constexpr int penOffset = 5;

constexpr Cell rigCorner{penOffset + 2, 3};

}  // namespace

VisitRig::VisitRig(const Gadget& gadget, int phase)
    : ways_(waysOf(gadget)),
      box_{rigCorner, gadget.board.extent()},
      phase_(phase),
      physics_(enclose(gadget, ways_, phase)) {
    placePorts(gadget, rigCorner);
}

std::vector<VisitRig::Way> VisitRig::waysOf(const Gadget& gadget) {
    std::vector<Way> ways;
    for (const Port& port : gadget.design.ports) {
        const int outward = port.at.cell().x == 0 ? -1 : 1;
        ways.push_back({port.name, rigCorner + port.at.cell() + Cell{outward, 0}, outward,
                        port.group == gadget.design.ports.front().group});
    }
    return ways;
}

Board VisitRig::enclose(const Gadget& gadget, const std::vector<Way>& ways, int phase) {
    const Palette& palette = game().descriptor().palette;
    const Extent inner = gadget.board.extent();
    Board board(BoardKind::Grid);
    board.setExtent({inner.width + 2 * rigCorner.x, inner.height + rigCorner.y + 1});
    BoardEdit edit(board);
    pasteFragment(edit, palette, gadget.board, rigCorner);
    const auto put = [&](Cell cell, const Piece& piece) {
        edit.setGround(cell, 1, girder);
        edit.put(palette, ElementId::of(cell), piece);
    };
    for (const Way& way : ways) {
        const auto out = [&](int offset, int rise) {
            return way.threshold + Cell{offset * way.outward, -rise};
        };
        edit.setGround(way.threshold, 1, way.outward > 0 ? rampToRight : rampToLeft);
        put(out(1, 1), {exitPiece});
        if (!way.hasPens) {
            continue;
        }
        for (int offset = 1; offset < gateOffset; ++offset) {
            edit.setGround(out(offset, 0), 1, girder);
        }
        edit.setGround(out(dropOffset, 1), 1, air);
        // A penned lemming turns at every tick, and must face its gate at the right one.
        const Lemming penned{phase % 2 == 0 ? -way.outward : way.outward};
        for (const int rise : {0, 1}) {
            put(out(gateOffset, rise), {earthPiece});
            put(out(penOffset, rise), {lemmingPiece, penned.variant()});
        }
    }
    // This one cannot be saved, or the play would end.
    put({0, 0}, {lemmingPiece});
    for (const char* setting : {waitingSetting, delaySetting}) {
        edit.setSetting(setting, gadget.board.setting(setting));
    }
    const auto earth = std::ranges::count_if(
        board.stacks(), [](const auto& entry) { return entry.second.front().kind == earthPiece; });
    edit.setSetting(bashersSetting, static_cast<int>(earth));
    return board;
}

Key VisitRig::keyOf(const tiles::State& state, const Log& log) {
    Key key;
    for (const int value : {log.clock, log.visits, log.entry, static_cast<int>(log.hasEntered),
                            log.bashers, static_cast<int>(log.isRelieved)}) {
        appendToKey(key, value);
    }
    appendKey(state, key);
    return key;
}

VisitRig::Log VisitRig::takeLog(std::string_view& key) {
    return {takeFromKey(key),      takeFromKey(key), takeFromKey(key),
            takeFromKey(key) != 0, takeFromKey(key), takeFromKey(key) != 0};
}

Key VisitRig::start() {
    return keyOf(physics_.initial(), {.isRelieved = isEmpty(physics_.initial())});
}

bool VisitRig::isEmpty(const tiles::State& state) const {
    return physics_.lemmingsLeft(state) == countOf(state.actors) &&
           std::ranges::none_of(state.actors, [&](const tiles::Actor& lemming) {
               return box_.contains(lemming.at) ||
                      std::ranges::count(ways_, lemming.at, &Way::threshold) > 0;
           });
}

bool VisitRig::admit(tiles::Move move, Log& log) const {
    const bool isDue = log.visits == 0 && log.clock == phase_;
    if (move == LemmingsPhysics::pass || box_.contains(LemmingsPhysics::targetOf(move))) {
        log.clock += log.visits == 0 ? 1 : 0;
        log.bashers += move == LemmingsPhysics::pass ? 0 : 1;
        return !isDue;
    }
    if (!isDue && (log.visits != 1 || log.entry != nobody || !log.isRelieved)) {
        return false;
    }
    const auto opened = std::ranges::find(ways_, move.at, [&](const Way& way) {
        return way.threshold + Cell{penOffset * way.outward, -log.visits};
    });
    log = {.visits = log.visits + 1,
           .entry = static_cast<int>(opened - ways_.begin()),
           .isRelieved = log.isRelieved};
    return opened != ways_.end();
}

std::optional<Event> VisitRig::observe(const tiles::State& state, Log& log) const {
    const auto endOfVisit = [&](const std::string& how) {
        const int entry = std::exchange(log.entry, nobody);
        return Event{.name = (entry == nobody ? "inside" : ways_[entry].name) + ">" + how,
                     .tempo = std::exchange(log.bashers, 0)};
    };
    std::optional<Event> event;
    for (const tiles::Actor& lemming : state.actors) {
        const auto way = std::ranges::find(ways_, lemming.at, &Way::threshold);
        if (way != ways_.end() && Lemming::of(lemming.variant).heading == way->outward) {
            // Of two that leave at once, the second is the stray, and that is what must be seen.
            event = endOfVisit(way->name);
        } else if (way != ways_.end()) {
            log.hasEntered = true;
        }
    }
    if (event || !isEmpty(state)) {
        return event;
    }
    const bool wasRelieved = std::exchange(log.isRelieved, true);
    if (log.entry != nobody && log.hasEntered) {
        return endOfVisit("first");
    }
    return wasRelieved ? std::nullopt : std::optional(Event{"goal"});
}

void VisitRig::forEachMove(std::string_view key,
                           const std::function<void(tiles::Move, const RigMove&)>& visit) const {
    const Log logBefore = takeLog(key);
    const tiles::State before = tiles::stateOf(key);
    for (const tiles::Move move : physics_.moves(before)) {
        Log log = logBefore;
        if (!admit(move, log)) {
            continue;
        }
        tiles::State after = before;
        physics_.make(after, move);
        if (!physics_.isDead(after)) {
            const std::optional<Event> event = observe(after, log);
            visit(move, {keyOf(after, log), event ? &*event : nullptr});
        }
    }
}

void VisitRig::expand(const Key& key, const RigVisitor& visit) {
    forEachMove(key, [&](tiles::Move, const RigMove& move) { visit(move); });
}

std::vector<Line> VisitRig::realise(const std::vector<Key>& path) {
    std::vector<Line> steps(path.size() - 1);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        forEachMove(path[step], [&](tiles::Move move, const RigMove& made) {
            if (made.next == path[step + 1]) {
                steps[step] = {physics_.text(move)};
            }
        });
    }
    return steps;
}

}  // namespace gadgetry::lemmings
