#include "core/games/maze/region_space.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "core/games/maze/dead_doors.hpp"

namespace gadgetry::maze {
namespace {

/// A crossover is two places, one per axis.
std::size_t slotOf(Place place) {
    return static_cast<std::size_t>(place.spot.value) * 2 + (place.axis == Axis::Vertical ? 1 : 0);
}

std::vector<int> findLastingDoors(const MazeRules& rules) {
    std::map<int, bool> onlyOpened;
    for (const Fixture& fixture : rules.fixtures()) {
        for (const auto& [flag, open] : fixture.effects) {
            bool& only = onlyOpened.try_emplace(flag, true).first->second;
            only = only && open;
        }
    }
    std::vector<int> doors;
    for (const auto& [flag, only] : onlyOpened) {
        if (only) {
            doors.push_back(flag);
        }
    }
    return doors;
}

}  // namespace

RegionSpace::RegionSpace(const MazeRules& rules, Budget& budget)
    : rules_(rules),
      budget_(budget),
      deadDoors_(findDeadDoors(rules, budget)),
      lastingDoors_(findLastingDoors(rules)),
      visited_(static_cast<std::size_t>(rules.spotCount()) * 2) {}

Key RegionSpace::start() const {
    Key key;
    MazeRules::key(rules_.initial(), key);
    return key;
}

bool RegionSpace::solved(const Key& key) const {
    const MazeRules::State state = MazeRules::restore(key);
    return rules_.solvedAt(state, state.place.spot);
}

bool RegionSpace::firstVisit(Place place) {
    if (visited_[slotOf(place)]) {
        return false;
    }
    visited_[slotOf(place)] = true;
    return true;
}

Successor RegionSpace::successorOf(MazeRules::State state, const Footstep& from, Action action) {
    state.place = from.place;
    rules_.make(state, action);
    const auto closed =
        std::ranges::count_if(lastingDoors_, [&](int door) { return !state.flags[door]; });
    if (!deadDoors_.empty()) {
        state.flags.clearAll(deadDoors_[rules_.fixtureIndex(state.place.spot)]);
    }
    key_.clear();
    MazeRules::key(state, key_);
    return {key_, from.distance + 1, state.holdings.itemsLeft + static_cast<int>(closed)};
}

/// Calls visit(successor, footstep, action), nearest first.
template <class Visit>
void RegionSpace::flood(MazeRules::State state, const Visit& visit) {
    constexpr int stepsPerPoll = 1 << 12;
    for (const Footstep& step : footsteps_) {
        visited_[slotOf(step.place)] = false;
    }
    footsteps_.assign(1, {state.place});
    firstVisit(state.place);
    for (int index = 0; index < countOf(footsteps_); ++index) {
        if ((index + 1) % stepsPerPoll == 0 && budget_.exhausted()) {
            return;
        }
        const Footstep step = footsteps_[index];
        for (const Action action :
             {Action::Left, Action::Up, Action::Right, Action::Down, Action::Press}) {
            if (rules_.obstacle(state, step.place, action) != Obstacle::None) {
                continue;
            }
            const Place next = rules_.after(step.place, action);
            if (rules_.hasEffect(state, step.place, action) || rules_.solvedAt(state, next.spot)) {
                visit(successorOf(state, step, action), index, action);
            } else if (firstVisit(next)) {
                footsteps_.push_back({next, index, action, step.distance + 1});
            }
        }
    }
}

void RegionSpace::expand(const Key& key, const SuccessorVisitor& visit) {
    flood(MazeRules::restore(key), [&](const Successor& next, int, Action) { visit(next); });
}

Line RegionSpace::connect(const Key& from, const Key& to) {
    Line line;
    flood(MazeRules::restore(from), [&](const Successor& next, int footstep, Action action) {
        if (!line.empty() || next.key != to) {
            return;
        }
        line.emplace_back(letterOf(action));
        for (; footstep > 0; footstep = footsteps_[footstep].previous) {
            line.emplace_back(letterOf(footsteps_[footstep].action));
        }
    });
    std::ranges::reverse(line);
    return line;
}

std::optional<Line> findWalk(const MazeRules& rules, const MazeRules::State& state, Spot target) {
    struct Walk {
        Place place;
        int previous;
        Action action;
        /// Walks that have changed nothing since they parted share a state.
        int state;
    };

    std::deque<MazeRules::State> states = {state};
    std::vector<Walk> walks = {{state.place, -1, Action::Press, 0}};
    std::vector<bool> visited(static_cast<std::size_t>(rules.spotCount()) * 2);
    visited[slotOf(state.place)] = true;
    std::deque<int> harmless = {0};
    std::deque<int> acting;
    while (!harmless.empty() || !acting.empty()) {
        std::deque<int>& queue = harmless.empty() ? acting : harmless;
        int index = queue.front();
        queue.pop_front();
        const Walk walk = walks[index];
        if (walk.place.spot == target) {
            Line line;
            for (; index > 0; index = walks[index].previous) {
                line.emplace_back(letterOf(walks[index].action));
            }
            return Line(line.rbegin(), line.rend());
        }
        if (rules.solvedAt(states[walk.state], walk.place.spot)) {
            continue;
        }
        for (const Action action : directions) {
            const Place next = rules.after(walk.place, action);
            if (rules.obstacle(states[walk.state], walk.place, action) != Obstacle::None ||
                visited[slotOf(next)]) {
                continue;
            }
            visited[slotOf(next)] = true;
            const bool acts = rules.hasEffect(states[walk.state], walk.place, action);
            if (acts) {
                states.push_back(states[walk.state]);
                states.back().place = walk.place;
                rules.make(states.back(), action);
            }
            (acts ? acting : harmless).push_back(countOf(walks));
            walks.push_back({next, index, action, acts ? countOf(states) - 1 : walk.state});
        }
    }
    return std::nullopt;
}

}  // namespace gadgetry::maze
