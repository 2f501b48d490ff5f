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
    : plan_(std::move(plan)), tribe_(level), mostTicks_(ticksForAnyPassage(plan_)) {}

std::optional<LocationId> TribeGuide::moveOf(const TribePlan::Passage& passage) const {
    const LocationId head = passage.to == plan_.end() ? plan_.opening().to : passage.to;
    const bool cutLeadsHome = plan_.opening().to == LocationId(0);
    const bool isIdleHalf = (cutLeadsHome ? passage.from : passage.to) == plan_.end();
    return isIdleHalf ? std::nullopt : std::optional(head);
}

std::optional<Line> TribeGuide::walkOf(const std::vector<const TribePlan::Passage*>& taken) const {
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

TribeGuide::Progress TribeGuide::replay(const Line& line) const {
    tiles::State state = tribe_.initial();
    std::vector<const TribePlan::Passage*> taken;
    for (const std::string& text : line) {
        const tiles::Move move = tribe_.moveCalled(state, text).value_or(Tribe::pass);
        tribe_.make(state, move);
        if (move == Tribe::pass) {
            continue;
        }
        // The opening has no door, and counts from the first Basher on.
        if (taken.empty()) {
            taken.push_back(&plan_.opening());
        }
        const auto opened =
            std::ranges::find(plan_.passages, Tribe::targetOf(move), &TribePlan::Passage::door);
        if (opened != plan_.passages.end()) {
            taken.push_back(&*opened);
        }
    }
    return {std::move(state), taken.empty() ? plan_.opening().to : taken.back()->to, walkOf(taken)};
}

std::optional<Line> TribeGuide::read(const Match& target) const {
    return replay(target.line()).walk;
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
    const Progress progress = replay(target.line());
    if (!progress.walk) {
        return {};
    }
    std::optional<Advice> advice;
    if (countOf(*progress.walk) < plan_.nodeCount()) {
        advice = adviser(*progress.walk);
        if (!advice || advice->outcome == Outcome::SecondWins) {
            return {};
        }
    }
    const Cell plug = plan_[progress.room].corner + plugOfRoom;
    if (tribe_.hasEarth(progress.state, plug)) {
        return tribe_.bashAt(progress.state, plug, mostTicks_);
    }
    if (progress.room == plan_.end()) {
        return waitForTheEnd(progress.state);
    }
    for (const TribePlan::Passage& passage : plan_.passages) {
        const std::optional<LocationId> next = moveOf(passage);
        if (passage.from == progress.room &&
            (advice ? next && plan_[*next].name == advice->move : !next)) {
            return tribe_.bashAt(progress.state, passage.door, mostTicks_);
        }
    }
    return {};
}

}  // namespace gadgetry::lemmings
