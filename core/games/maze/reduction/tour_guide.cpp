#include "core/games/maze/reduction/tour_guide.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::maze {
namespace {

/// From where the avatar stands on the way to its end.
void walkAlong(TrialPlay& trial, const std::vector<Cell>& way) {
    for (auto next = std::ranges::find(way, trial.avatar()) + 1; next != way.end(); ++next) {
        trial.play(actionBetween(trial.avatar(), *next));
    }
}

/// A room has no obstacles.
void crossRoom(TrialPlay& trial, Cell to) {
    while (trial.avatar().x != to.x) {
        trial.play(trial.avatar().x < to.x ? Action::Right : Action::Left);
    }
    while (trial.avatar().y != to.y) {
        trial.play(trial.avatar().y < to.y ? Action::Down : Action::Up);
    }
}

/// Whether the avatar would gain anything by the piece.
bool isWorthFetching(const Board& board, const Piece& piece) {
    const auto hasRoom = [&](const char* carried, const char* capacity) {
        return board.setting(carried).value_or(0) != board.setting(capacity);
    };
    switch (thingOf(piece)) {
        case Thing::Item:
            return true;
        case Thing::Token:
            return hasRoom(setting::tokens, setting::tokenCapacity);
        case Thing::Key:
            return hasRoom(setting::keys, setting::keyCapacity);
        default:
            return !piece.links.empty() &&
                   std::ranges::any_of(board.stacks(), [&](const auto& entry) {
                       const Piece& door = entry.second.front();
                       return door.name == piece.links.front().target && door.variant != changed;
                   });
    }
}

}  // namespace

TourGuide::TourGuide(tours::SlotLayout layout, tours::Edges edges, int roomRadius)
    : layout_(std::move(layout)), edges_(edges), roomCells_(layout_.locations.size()) {
    for (tours::LocationId room; room <= layout_.exit(); ++room.value) {
        for (int y = -roomRadius; y <= roomRadius; ++y) {
            for (int x = -roomRadius; x <= roomRadius; ++x) {
                roomCells_[room.value].push_back(layout_[room].centre + Cell{x, y});
                roomAt_[ElementId::of(roomCells_[room.value].back())] = room;
            }
        }
    }
}

std::vector<tours::LocationId> TourGuide::roomsEntered(const Line& line) const {
    std::vector<tours::LocationId> rooms = {tours::LocationId(0)};
    for (const Cell cell : footprintsOf(start(), line)) {
        const auto found = roomAt_.find(ElementId::of(cell));
        if (found != roomAt_.end() && found->second != rooms.back()) {
            rooms.push_back(found->second);
        }
    }
    return rooms;
}

std::optional<Line> TourGuide::read(const Match& target) const {
    const std::vector<tours::LocationId> rooms = roomsEntered(target.line());
    Line walk;
    std::set<tours::LocationId> seen = {tours::LocationId(0), layout_.exit()};
    // Whatever follows a whole cycle changes nothing about it.
    for (int step = 1; step < countOf(rooms) && step <= layout_.nodeCount(); ++step) {
        const bool proper = step == layout_.nodeCount() ? rooms[step] == rooms.front()
                                                        : seen.insert(rooms[step]).second;
        if (!proper) {
            return std::nullopt;
        }
        walk.push_back(layout_[rooms[step]].name);
    }
    return walk;
}

std::vector<std::pair<tours::LocationId, std::vector<Cell>>> TourGuide::waysFrom(
    tours::LocationId room) const {
    std::vector<std::pair<tours::LocationId, std::vector<Cell>>> ways;
    for (const tours::SlotLayout::Path& path : layout_.paths) {
        if (path.from == room) {
            ways.emplace_back(path.to, path.cells);
        } else if (path.to == room && edges_ == tours::Edges::Undirected) {
            ways.emplace_back(path.from, std::vector(path.cells.rbegin(), path.cells.rend()));
        }
    }
    return ways;
}

void TourGuide::clearRoom(TrialPlay& trial, tours::LocationId room) const {
    for (const Cell cell : roomCells_[room.value]) {
        const Stack stack = trial.board().stack(ElementId::of(cell));
        if (stack.empty() || !isWorthFetching(trial.board(), stack.front())) {
            continue;
        }
        crossRoom(trial, cell);
        if (thingOf(stack.front()) == Thing::Button) {
            trial.play(Action::Press);
        }
    }
}

Line TourGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Line> walk = read(target);
    if (!walk) {
        return {};
    }
    const bool leaving = countOf(*walk) == layout_.nodeCount();
    const std::optional<Advice> advice = leaving ? Advice() : adviser(*walk);
    if (!advice || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    const tours::LocationId room = roomsEntered(target.line()).back();
    const auto isWanted = [&](tours::LocationId next) {
        return next == layout_.exit() ? leaving : !leaving && layout_[next].name == advice->move;
    };
    TrialPlay trial(target, start());
    if (room == layout_.exit()) {
        crossRoom(trial, layout_[room].centre);
        return trial.moves();
    }
    const bool inRoom = roomAt_.contains(ElementId::of(trial.avatar()));
    if (inRoom) {
        clearRoom(trial, room);
    }
    for (auto& [next, way] : waysFrom(room)) {
        const bool onWay = std::ranges::count(way, trial.avatar()) > 0;
        if (inRoom ? !isWanted(next) : !onWay) {
            continue;
        }
        if (!onWay) {
            crossRoom(trial, way.front());
        }
        if (!isWanted(next)) {
            std::ranges::reverse(way);
        }
        walkAlong(trial, way);
        return trial.moves();
    }
    return {};
}

}  // namespace gadgetry::maze
