#include "core/reductions/tours/level_guide.hpp"

#include <algorithm>
#include <set>

#include "core/tiles/course.hpp"

namespace gadgetry::tours {

using meta::LocationId;

LevelGuide::LevelGuide(std::shared_ptr<const TourStyle> style,
                       std::unique_ptr<tiles::Physics> physics)
    : style_(std::move(style)), layout_(style_->layout()), physics_(std::move(physics)) {
    const Cell radius{style_->roomRadius(), style_->roomRadius()};
    for (LocationId room; room <= layout_.exit(); ++room.value) {
        const Cell centre = layout_[room].centre;
        for (const Cell cell : boxCells(CellBox::spanning(centre - radius, centre + radius))) {
            roomAt_[ElementId::of(cell)] = room;
        }
    }
}

LevelGuide::Rooms LevelGuide::roomsEntered(const Line& line) const {
    Rooms rooms = {LocationId(0)};
    tiles::State state = physics_->initial();
    for (const std::string& text : line) {
        physics_->make(state, {static_cast<int>(std::string_view("lurd").find(text))});
        const auto found = roomAt_.find(ElementId::of(state.avatar));
        if (found != roomAt_.end() && found->second != rooms.back()) {
            rooms.push_back(found->second);
        }
    }
    return rooms;
}

std::optional<Line> LevelGuide::walkOf(const Rooms& rooms) const {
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

std::optional<Line> LevelGuide::read(const Match& target) const {
    return walkOf(roomsEntered(target.line()));
}

std::vector<Cell> LevelGuide::pathBetween(LocationId from, LocationId to) const {
    for (const meta::SlotLayout::Path& path : layout_.paths) {
        if (path.from == from && path.to == to) {
            return path.cells;
        }
        if (path.from == to && path.to == from) {
            return {path.cells.rbegin(), path.cells.rend()};
        }
    }
    return {};
}

std::vector<Cell> LevelGuide::courseOf(const Rooms& rooms) const {
    const int radius = style_->roomRadius();
    const auto isCorridor = [&](Cell cell) {
        return !physics_->isWall(cell) && !roomAt_.contains(ElementId::of(cell));
    };
    std::vector<Cell> course;
    std::map<LocationId, std::vector<Direction>> unused;
    std::optional<Direction> in;
    for (std::size_t step = 0;
         step + 1 < rooms.size() || (step < rooms.size() && rooms[step] == layout_.exit());
         ++step) {
        const std::vector<Cell> path = step + 1 < rooms.size()
                                           ? pathBetween(rooms[step], rooms[step + 1])
                                           : std::vector<Cell>();
        if (path.empty() && rooms[step] != layout_.exit()) {
            return {};
        }
        Stay stay{roomAt(layout_, rooms[step]), in, {}, {}};
        if (!path.empty()) {
            stay.out = directionFrom(path[0], path[1]);
        }
        std::vector<Direction>& idle =
            unused.try_emplace(rooms[step], stay.room.arms).first->second;
        std::erase_if(idle, [&](Direction arm) { return arm == stay.in || arm == stay.out; });
        stay.idle = step > 0 ? idle : std::vector<Direction>();
        // The stay begins on the cell on which the path has ended.
        course.resize(std::max<std::size_t>(1, course.size()) - 1);
        for (const Cell offset : style_->courseOf(stay)) {
            course.push_back(layout_[rooms[step]].centre + offset);
        }
        if (!path.empty()) {
            const Cell door = path[path.size() - 1 - radius];
            const std::vector<Cell> way = tiles::shortestCourse(path[radius], door, isCorridor);
            course.insert(course.end(), way.begin() + 1, way.end());
            in = directionFrom(path.back(), door);
        }
    }
    return course;
}

Line LevelGuide::movesAlong(const std::vector<Cell>& course) const {
    Line line;
    tiles::State state = physics_->initial();
    // A slide passes several cells of the course in one move.
    for (auto here = course.begin(); course.end() - here > 1 && !physics_->isSolved(state);
         here = std::find(here + 1, course.end(), state.avatar)) {
        const tiles::Move move{static_cast<int>(directionFrom(*here, *(here + 1)))};
        physics_->make(state, move);
        line.push_back(physics_->text(move));
    }
    return line;
}

Line LevelGuide::follow(Match& target, const Adviser& adviser) const {
    Rooms rooms = roomsEntered(target.line());
    const std::optional<Line> walk = walkOf(rooms);
    if (!walk) {
        return {};
    }
    if (countOf(*walk) == layout_.nodeCount()) {
        rooms.resize(walk->size() + 1);
        rooms.push_back(layout_.exit());
    } else {
        const std::optional<Advice> advice = adviser(*walk);
        if (!advice || advice->outcome == Outcome::SecondWins) {
            return {};
        }
        const auto next =
            std::ranges::find(layout_.locations, advice->move, &meta::SlotLayout::Location::name);
        rooms.emplace_back(static_cast<int>(next - layout_.locations.begin()));
    }
    const Line whole = movesAlong(courseOf(rooms));
    const auto [played, rest] = std::ranges::mismatch(target.line(), whole);
    return played == target.line().end() ? Line(rest, whole.end()) : Line();
}

}  // namespace gadgetry::tours
