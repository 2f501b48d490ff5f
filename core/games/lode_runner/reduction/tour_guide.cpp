#include "core/games/lode_runner/reduction/tour_guide.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace gadgetry::lode {

using tours::LocationId;

TourGuide::TourGuide(tours::SlotLayout layout, std::vector<CellBox> gadgets, const Board& level)
    : layout_(std::move(layout)), gadgets_(std::move(gadgets)), physics_(level) {
    for (LocationId room; room < layout_.exit(); ++room.value) {
        roomAt_[ElementId::of(layout_[room].centre)] = room;
    }
}

TourGuide::Progress TourGuide::replay(const Line& line) const {
    std::map<std::string, tiles::Move> moves;
    for (tiles::Move move; move.action <= LodeRunnerPhysics::digRight.action; ++move.action) {
        moves[physics_.text(move)] = move;
    }
    Progress progress{physics_.initial(), LocationId(0), std::nullopt};
    Line walk;
    std::set<LocationId> seen = {LocationId(0)};
    for (const std::string& text : line) {
        physics_.make(progress.state, moves.at(text));
        const auto found = roomAt_.find(ElementId::of(progress.state.avatar));
        if (found == roomAt_.end() || found->second == progress.room) {
            continue;
        }
        progress.room = found->second;
        // Whatever follows a whole cycle changes nothing about it.
        if (countOf(walk) == layout_.nodeCount()) {
            continue;
        }
        walk.push_back(layout_[progress.room].name);
        if (countOf(walk) == layout_.nodeCount() ? progress.room != LocationId(0)
                                                 : !seen.insert(progress.room).second) {
            return progress;
        }
    }
    progress.walk = std::move(walk);
    return progress;
}

std::optional<Line> TourGuide::read(const Match& target) const {
    return replay(target.line()).walk;
}

Line TourGuide::wayTo(const tiles::State& start, LocationId from, LocationId to) const {
    const auto mayDigAt = [&](Cell cell) {
        const auto gadget =
            std::ranges::find_if(gadgets_, [&](const CellBox& box) { return box.contains(cell); });
        const tours::SlotLayout::Path& path = layout_.paths[gadget - gadgets_.begin()];
        return std::minmax(path.from, path.to) == std::minmax(from, to);
    };

    struct Visit {
        tiles::State state;
        int previous;
        tiles::Move move;
    };

    std::vector<Visit> visits = {{start, -1, {}}};
    std::unordered_set<Key> seen;
    for (int index = 0; index < countOf(visits); ++index) {
        const tiles::State state = std::move(visits[index].state);
        if (state.avatar == layout_[to].centre) {
            Line line;
            for (int step = index; step > 0; step = visits[step].previous) {
                line.push_back(physics_.text(visits[step].move));
            }
            return {line.rbegin(), line.rend()};
        }
        const auto room = roomAt_.find(ElementId::of(state.avatar));
        if (room != roomAt_.end() && room->second != from) {
            continue;
        }
        for (tiles::Move move; move.action <= LodeRunnerPhysics::digRight.action; ++move.action) {
            if (!physics_.runnerAfter(state, move) ||
                (LodeRunnerPhysics::isDig(move) && !mayDigAt(state.avatar))) {
                continue;
            }
            tiles::State after = state;
            physics_.make(after, move);
            if (physics_.isDead(after)) {
                continue;
            }
            after.pose = 0;
            Key key;
            appendKey(after, key);
            if (seen.insert(std::move(key)).second) {
                visits.push_back({std::move(after), index, move});
            }
        }
    }
    return {};
}

Line TourGuide::follow(Match& target, const Adviser& adviser) const {
    const Progress progress = replay(target.line());
    if (!progress.walk || physics_.isDead(progress.state)) {
        return {};
    }
    if (countOf(*progress.walk) == layout_.nodeCount()) {
        return wayTo(progress.state, LocationId(0), layout_.exit());
    }
    const std::optional<Advice> advice = adviser(*progress.walk);
    if (!advice || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    const auto next =
        std::ranges::find(layout_.locations, advice->move, &tours::SlotLayout::Location::name);
    if (next == layout_.locations.end()) {
        return {};
    }
    return wayTo(progress.state, progress.room,
                 LocationId(static_cast<int>(next - layout_.locations.begin())));
}

}  // namespace gadgetry::lode
