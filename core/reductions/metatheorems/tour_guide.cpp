#include "core/reductions/metatheorems/tour_guide.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::meta {
namespace {

/// From where the avatar stands on the way to its end.
void walkAlong(Rehearsal& rehearsal, const std::vector<Cell>& way) {
    for (auto next = std::ranges::find(way, rehearsal.avatar()) + 1; next != way.end(); ++next) {
        rehearsal.play(actionBetween(rehearsal.avatar(), *next));
    }
}

/// A room has no obstacles.
void crossRoom(Rehearsal& rehearsal, Cell to) {
    while (rehearsal.avatar().x != to.x) {
        rehearsal.play(rehearsal.avatar().x < to.x ? maze::Action::Right : maze::Action::Left);
    }
    while (rehearsal.avatar().y != to.y) {
        rehearsal.play(rehearsal.avatar().y < to.y ? maze::Action::Down : maze::Action::Up);
    }
}

/// Whether the avatar would gain anything by the piece.
bool isWorthFetching(const Board& board, const Piece& piece) {
    const auto hasRoom = [&](const char* carried, const char* capacity) {
        return board.setting(carried).value_or(0) != board.setting(capacity);
    };
    switch (maze::thingOf(piece)) {
        case maze::Thing::Item:
            return true;
        case maze::Thing::Token:
            return hasRoom(maze::setting::tokens, maze::setting::tokenCapacity);
        case maze::Thing::Key:
            return hasRoom(maze::setting::keys, maze::setting::keyCapacity);
        default:
            return !piece.links.empty() &&
                   std::ranges::any_of(board.stacks(), [&](const auto& entry) {
                       const Piece& door = entry.second.front();
                       return door.name == piece.links.front().target &&
                              door.variant != maze::changed;
                   });
    }
}

}  // namespace

TourGuide::TourGuide(SlotLayout layout, Edges edges, int roomRadius)
    : layout_(std::move(layout)), edges_(edges), roomCells_(layout_.locations.size()) {
    for (LocationId room; room <= layout_.exit(); ++room.value) {
        for (int y = -roomRadius; y <= roomRadius; ++y) {
            for (int x = -roomRadius; x <= roomRadius; ++x) {
                roomCells_[room.value].push_back(layout_[room].centre + Cell{x, y});
                roomAt_[ElementId::of(roomCells_[room.value].back())] = room;
            }
        }
    }
}

std::vector<LocationId> TourGuide::roomsEntered(const Line& line) const {
    std::vector<LocationId> rooms = {LocationId(0)};
    for (const Cell cell : footprintsOf(start(), line)) {
        const auto found = roomAt_.find(ElementId::of(cell));
        if (found != roomAt_.end() && found->second != rooms.back()) {
            rooms.push_back(found->second);
        }
    }
    return rooms;
}

std::optional<Line> TourGuide::read(const Match& target) const {
    const std::vector<LocationId> rooms = roomsEntered(target.line());
    Line walk;
    std::set<LocationId> seen = {LocationId(0), layout_.exit()};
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

std::vector<std::pair<LocationId, std::vector<Cell>>> TourGuide::waysFrom(LocationId room) const {
    std::vector<std::pair<LocationId, std::vector<Cell>>> ways;
    for (const SlotLayout::Path& path : layout_.paths) {
        if (path.from == room) {
            ways.emplace_back(path.to, path.cells);
        } else if (path.to == room && edges_ == Edges::Undirected) {
            ways.emplace_back(path.from, std::vector(path.cells.rbegin(), path.cells.rend()));
        }
    }
    return ways;
}

void TourGuide::clearRoom(Rehearsal& rehearsal, LocationId room) const {
    for (const Cell cell : roomCells_[room.value]) {
        const Stack stack = rehearsal.board().stack(ElementId::of(cell));
        if (stack.empty() || !isWorthFetching(rehearsal.board(), stack.front())) {
            continue;
        }
        crossRoom(rehearsal, cell);
        if (maze::thingOf(stack.front()) == maze::Thing::Button) {
            rehearsal.play(maze::Action::Press);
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
    const LocationId room = roomsEntered(target.line()).back();
    const auto isWanted = [&](LocationId next) {
        return next == layout_.exit() ? leaving : !leaving && layout_[next].name == advice->move;
    };
    Rehearsal rehearsal(target, start());
    if (room == layout_.exit()) {
        crossRoom(rehearsal, layout_[room].centre);
        return rehearsal.moves();
    }
    const bool inRoom = roomAt_.contains(ElementId::of(rehearsal.avatar()));
    if (inRoom) {
        clearRoom(rehearsal, room);
    }
    for (auto& [next, way] : waysFrom(room)) {
        const bool onWay = std::ranges::count(way, rehearsal.avatar()) > 0;
        if (inRoom ? !isWanted(next) : !onWay) {
            continue;
        }
        if (!onWay) {
            crossRoom(rehearsal, way.front());
        }
        if (!isWanted(next)) {
            std::ranges::reverse(way);
        }
        walkAlong(rehearsal, way);
        return rehearsal.moves();
    }
    return {};
}

}  // namespace gadgetry::meta
