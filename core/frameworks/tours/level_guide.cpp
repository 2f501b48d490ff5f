#include "core/frameworks/tours/level_guide.hpp"

#include <algorithm>
#include <set>

#include "core/frameworks/tiles/course.hpp"

namespace gadgetry::tours {

std::shared_ptr<const Guide> TileTour::guide(const Board& level) const {
    const auto& game = dynamic_cast<const tiles::TileGame&>(*kit().kit.game);
    return std::make_shared<LevelGuide>(
        std::static_pointer_cast<const TileTour>(shared_from_this()), game.physicsOf(level));
}

LevelGuide::LevelGuide(std::shared_ptr<const TileTour> tour,
                       std::unique_ptr<tiles::Physics> physics)
    : tour_(std::move(tour)),
      layout_(tour_->layout()),
      physics_(std::move(physics)),
      replay_{physics_->initial()} {}

std::optional<LocationId> LevelGuide::roomOf(Cell cell) const {
    const int radius = tour_->roomRadius();
    for (LocationId room; room <= layout_.exit(); ++room.value) {
        const Cell offset = cell - layout_[room].centre;
        if (std::abs(offset.x) <= radius && std::abs(offset.y) <= radius) {
            return room;
        }
    }
    return std::nullopt;
}

Rooms LevelGuide::roomsEntered(const Line& line) const {
    const std::scoped_lock lock(replayInUse_);
    auto& [state, entries, rooms] = replay_;
    const auto fresh = std::ranges::mismatch(line, entries, {}, {}, &Replay::Entry::move).in1;
    for (; std::ssize(entries) > fresh - line.begin(); entries.pop_back()) {
        physics_->undo(state, entries.back().undo);
        if (entries.back().entersRoom) {
            rooms.pop_back();
        }
    }
    for (auto move = fresh; move != line.end(); ++move) {
        entries.push_back({*move, physics_->make(state, physics_->moveSpelled(state, *move))});
        const std::optional<LocationId> room = roomOf(state.avatar);
        if (room && *room != rooms.back()) {
            rooms.push_back(*room);
            entries.back().entersRoom = true;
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

std::vector<Cell> LevelGuide::courseOf(const Rooms& rooms) const {
    const int radius = tour_->roomRadius();
    const auto isCorridor = [&](Cell cell) { return !physics_->isWall(cell) && !roomOf(cell); };
    std::vector<Cell> course;
    std::map<LocationId, std::vector<Direction>> unused;
    std::optional<Direction> in;
    for (std::size_t step = 0;
         step + 1 < rooms.size() || (step < rooms.size() && rooms[step] == layout_.exit());
         ++step) {
        const std::vector<Cell> path = step + 1 < rooms.size()
                                           ? pathBetween(layout_, rooms[step], rooms[step + 1])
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
        for (const Cell offset : tour_->courseOf(stay)) {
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
            std::ranges::find(layout_.locations, advice->move, &SlotLayout::Location::name);
        rooms.emplace_back(static_cast<int>(next - layout_.locations.begin()));
    }
    std::optional<Line> own = tour_->playThrough(*physics_, rooms);
    const Line whole = own ? std::move(*own) : movesAlong(courseOf(rooms));
    const auto [played, rest] = std::ranges::mismatch(target.line(), whole);
    return played == target.line().end() ? Line(rest, whole.end()) : Line();
}

}  // namespace gadgetry::tours
