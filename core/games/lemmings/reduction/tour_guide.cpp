#include "core/games/lemmings/reduction/tour_guide.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::lemmings {
namespace {

std::int64_t ticksForAnyPassage(const TourPlan& plan) {
    constexpr std::int64_t mostTicksPerCell = 3;
    std::int64_t longest = 0;
    for (const TourPlan::Passage& passage : plan.passages) {
        std::int64_t cells = 0;
        for (std::size_t leg = 1; leg < passage.corners.size(); ++leg) {
            const Cell step = passage.corners[leg] - passage.corners[leg - 1];
            cells += std::abs(step.x) + std::abs(step.y) + 1;
        }
        longest = std::max(longest, cells);
    }
    return mostTicksPerCell * longest + roomExtent.cells();
}

}  // namespace

using tours::LocationId;

TourGuide::TourGuide(TourPlan plan, const Board& level)
    : plan_(std::move(plan)), physics_(level), mostTicks_(ticksForAnyPassage(plan_)) {
    for (int index = 0; index + 1 < countOf(plan_.passages); ++index) {
        const TourPlan::Passage& passage = plan_.passages[index];
        const Cell outward = passage.corners.front() - passage.door;
        openedBy_[physics_.text({outward.x, passage.door - outward})] = index;
    }
}

std::optional<LocationId> TourGuide::moveOf(const TourPlan::Passage& passage) const {
    const LocationId head = passage.to == plan_.end() ? plan_.opening().to : passage.to;
    const bool cutLeadsHome = plan_.opening().to == LocationId(0);
    const bool isIdleHalf = (cutLeadsHome ? passage.from : passage.to) == plan_.end();
    return isIdleHalf ? std::nullopt : std::optional(head);
}

std::optional<Line> TourGuide::walkOf(const Passages& taken) const {
    Line walk;
    std::set<LocationId> seen = {LocationId(0)};
    for (const TourPlan::Passage* passage : taken) {
        const std::optional<LocationId> next = moveOf(*passage);
        if (!next) {
            continue;
        }
        walk.push_back(plan_[*next].name);
        if (countOf(walk) == plan_.nodeCount() ? *next != LocationId(0)
                                               : !seen.insert(*next).second) {
            return std::nullopt;
        }
    }
    return walk;
}

TourGuide::Passages TourGuide::passagesOpened(const Line& line) const {
    const std::string wait = physics_.text(LemmingsPhysics::pass);
    Passages taken;
    for (const std::string& text : line) {
        // The opening has no door, and counts from the first Basher on.
        if (taken.empty() && text != wait) {
            taken.push_back(&plan_.opening());
        }
        if (const auto opened = openedBy_.find(text); opened != openedBy_.end()) {
            taken.push_back(&plan_.passages[opened->second]);
        }
    }
    return taken;
}

std::optional<Line> TourGuide::read(const Match& target) const {
    return walkOf(passagesOpened(target.line()));
}

Line TourGuide::waitForTheEnd(tiles::State state) const {
    Line line;
    for (; !physics_.isSolved(state); physics_.make(state, LemmingsPhysics::pass)) {
        if (std::ssize(line) == mostTicks_) {
            return {};
        }
        line.push_back(physics_.text(LemmingsPhysics::pass));
    }
    return line;
}

Line TourGuide::follow(Match& target, const Adviser& adviser) const {
    const Passages taken = passagesOpened(target.line());
    const std::optional<Line> walk = walkOf(taken);
    if (!walk) {
        return {};
    }
    std::optional<Advice> advice;
    if (countOf(*walk) < plan_.nodeCount()) {
        advice = adviser(*walk);
        if (!advice || advice->outcome == Outcome::SecondWins) {
            return {};
        }
    }
    const tiles::State state = tiles::stateOf(target.key());
    const LocationId room = taken.empty() ? plan_.opening().to : taken.back()->to;
    const Cell plug = plan_[room].corner + plugOfRoom;
    if (physics_.hasEarth(state, plug)) {
        return physics_.bashAt(state, plug, mostTicks_);
    }
    if (room == plan_.end()) {
        return waitForTheEnd(state);
    }
    for (const TourPlan::Passage& passage : plan_.passages) {
        const std::optional<LocationId> next = moveOf(passage);
        if (passage.from == room && (advice ? next && plan_[*next].name == advice->move : !next)) {
            return physics_.bashAt(state, passage.door, mostTicks_);
        }
    }
    return {};
}

}  // namespace gadgetry::lemmings
