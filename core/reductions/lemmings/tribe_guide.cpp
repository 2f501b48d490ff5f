#include "core/reductions/lemmings/tribe_guide.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::lemmings {
namespace {

std::int64_t ticksForAnyPassage(const TribePlan& plan) {
    constexpr std::int64_t mostTicksPerCell = 3;
    std::int64_t longest = 0;
    for (const TribePlan::Passage& passage : plan.passages) {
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

using meta::LocationId;

TribeGuide::TribeGuide(TribePlan plan, const Board& level)
    : plan_(std::move(plan)), tribe_(level), mostTicks_(ticksForAnyPassage(plan_)) {
    for (int index = 0; index + 1 < countOf(plan_.passages); ++index) {
        const TribePlan::Passage& passage = plan_.passages[index];
        const Cell outward = passage.corners.front() - passage.door;
        openedBy_[tribe_.text({outward.x, passage.door - outward})] = index;
    }
}

std::optional<LocationId> TribeGuide::moveOf(const TribePlan::Passage& passage) const {
    const LocationId head = passage.to == plan_.end() ? plan_.opening().to : passage.to;
    const bool cutLeadsHome = plan_.opening().to == LocationId(0);
    const bool isIdleHalf = (cutLeadsHome ? passage.from : passage.to) == plan_.end();
    return isIdleHalf ? std::nullopt : std::optional(head);
}

std::optional<Line> TribeGuide::walkOf(const Passages& taken) const {
    Line walk;
    std::set<LocationId> seen = {LocationId(0)};
    for (const TribePlan::Passage* passage : taken) {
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

TribeGuide::Passages TribeGuide::passagesOpened(const Line& line) const {
    const std::string wait = tribe_.text(Tribe::pass);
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

std::optional<Line> TribeGuide::read(const Match& target) const {
    return walkOf(passagesOpened(target.line()));
}

Line TribeGuide::waitForTheEnd(tiles::State state) const {
    Line line;
    for (; !tribe_.isSolved(state); tribe_.make(state, Tribe::pass)) {
        if (std::ssize(line) == mostTicks_) {
            return {};
        }
        line.push_back(tribe_.text(Tribe::pass));
    }
    return line;
}

Line TribeGuide::follow(Match& target, const Adviser& adviser) const {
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
    if (tribe_.hasEarth(state, plug)) {
        return tribe_.bashAt(state, plug, mostTicks_);
    }
    if (room == plan_.end()) {
        return waitForTheEnd(state);
    }
    for (const TribePlan::Passage& passage : plan_.passages) {
        const std::optional<LocationId> next = moveOf(passage);
        if (passage.from == room && (advice ? next && plan_[*next].name == advice->move : !next)) {
            return tribe_.bashAt(state, passage.door, mostTicks_);
        }
    }
    return {};
}

}  // namespace gadgetry::lemmings
