#include "core/games/maze/solver/region_space.hpp"

#include <algorithm>
#include <deque>
#include <iterator>
#include <set>

#include "core/base/flood.hpp"
#include "core/games/maze/solver/dead_doors.hpp"
#include "core/games/maze/solver/free_gains.hpp"

namespace gadgetry::maze {
namespace {

/// A crossover is two places, one per axis.
std::size_t slotOf(Place place) {
    return static_cast<std::size_t>(place.spot.value) * 2 + (place.axis == Axis::Vertical ? 1 : 0);
}

bool hasThing(const MazeRules& rules, Thing thing) {
    return std::ranges::count(rules.fixtures(), thing, &Fixture::thing) > 0;
}

/// The flags of the doors that something opens, or that something closes.
std::set<int> doorsSetTo(const MazeRules& rules, bool open) {
    std::set<int> doors;
    for (const Fixture& fixture : rules.fixtures()) {
        for (const auto& [flag, value] : fixture.effects) {
            if (value == open) {
                doors.insert(flag);
            }
        }
    }
    return doors;
}

}  // namespace

RegionSpace::RegionSpace(const MazeRules& rules, Pruning pruning, Budget& budget)
    : rules_(rules),
      budget_(budget),
      deadDoors_(findDeadDoors(rules, budget)),
      tokensMatter_(hasThing(rules, Thing::Toll)),
      keysMatter_(hasThing(rules, Thing::Lock)),
      takesFreeGains_(pruning.freeGains),
      lastingDoors_(rules.flagCount()),
      visited_(static_cast<std::size_t>(rules.spotCount()) * 2) {
    // Examining a state cannot be interrupted, so a huge maze goes without.
    constexpr int mostSpotsExamined = 1 << 20;
    if (pruning.reachability && rules.spotCount() <= mostSpotsExamined) {
        reachability_.emplace(rules);
    }
    if (pruning.tollBound && tokensMatter_ && rules.spotCount() <= mostSpotsExamined) {
        tollBound_.emplace(rules);
    }
    MazeRules::key(rules.initial(), start_);
    std::ranges::set_difference(doorsSetTo(rules, true), doorsSetTo(rules, false),
                                std::back_inserter(gains_));
    for (const int door : gains_) {
        lastingDoors_.flip(door);
    }
    if (takesFreeGains_) {
        // A gain that the search forgot would be forced on it again and again.
        for (Flags& dead : deadDoors_) {
            dead.clearAll(lastingDoors_);
        }
    }
    for (const Fixture& fixture : rules.fixtures()) {
        const bool pickUp = fixture.thing == Thing::Item || fixture.thing == Thing::Token ||
                            fixture.thing == Thing::Key;
        if (pickUp && matters(fixture.thing)) {
            gains_.push_back(fixture.flag);
        }
    }
}

bool RegionSpace::matters(Thing thing) const {
    return (thing != Thing::Token || tokensMatter_) && (thing != Thing::Key || keysMatter_);
}

bool isWalledOff(const MazeRules& rules) {
    MazeRules::State state = rules.initial();
    const std::set<int> openable = doorsSetTo(rules, true);
    std::vector<bool> seen(rules.spotCount());
    Flood<Spot> flood = {state.place.spot};
    seen[state.place.spot.value] = true;
    for (const Spot from : flood) {
        state.holdings.itemsLeft -= rules.fixture(from).thing == Thing::Item ? 1 : 0;
        for (const Action action : directions) {
            const Spot spot = rules.neighbour(from, action);
            const Fixture& there = rules.fixture(spot);
            const bool shut = there.thing == Thing::Door && !state.flags[there.flag] &&
                              !openable.contains(there.flag);
            if (rules.isWall(spot) || shut || seen[spot.value]) {
                continue;
            }
            seen[spot.value] = true;
            flood.add(spot);
        }
    }
    return std::ranges::none_of(flood.reached(),
                                [&](Spot spot) { return rules.solvedAt(state, spot); });
}

Key RegionSpace::start() const {
    return start_;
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
    const auto missing = static_cast<int>(
        std::ranges::count_if(gains_, [&](int flag) { return !state.flags[flag]; }));
    const int estimate =
        gains_.empty() || rules_.solvedAt(state, state.place.spot) ? 0 : 1 + missing;
    if (!deadDoors_.empty()) {
        state.flags.clearAll(deadDoors_[rules_.fixtureIndex(state.place.spot)]);
    }
    key_.clear();
    MazeRules::key(state, key_);
    return {key_, from.distance + 1, estimate};
}

std::optional<MazeRules::State> RegionSpace::stateToExpand(const Key& key) {
    MazeRules::State state = MazeRules::restore(key);
    if (tollBound_ && tollBound_->fallsShort(state)) {
        return std::nullopt;
    }
    if (reachability_ && (reachability_->canPerish() || key == start_)) {
        if (reachability_->examine(state) != RelaxedReachability::Finding::Open) {
            return std::nullopt;
        }
        reachability_->sealDeadEnds(state);
    }
    return state;
}

std::optional<Action> RegionSpace::forcedAction(const MazeRules::State& state, Place place) {
    const std::optional<Action> gain =
        takesFreeGains_ ? findFreeGain(rules_, lastingDoors_, state, place) : std::nullopt;
    if (!gain || !matters(rules_.fixture(rules_.neighbour(place.spot, *gain)).thing)) {
        return std::nullopt;
    }
    tookFreeGain_ = true;
    return gain;
}

/// Calls visit(successor, footstep, action), nearest first.
template <class Visit>
void RegionSpace::flood(const MazeRules::State& state, const Visit& visit) {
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
        const std::optional<Action> forced = forcedAction(state, step.place);
        for (const Action action :
             {Action::Left, Action::Up, Action::Right, Action::Down, Action::Press}) {
            if (forced.value_or(action) != action ||
                rules_.obstacle(state, step.place, action) != Obstacle::None) {
                continue;
            }
            const Place next = rules_.after(step.place, action);
            const bool acts = rules_.hasEffect(state, step.place, action) &&
                              matters(rules_.fixture(next.spot).thing);
            if (acts || rules_.solvedAt(state, next.spot)) {
                visit(successorOf(state, step, action), index, action);
            } else if (firstVisit(next)) {
                footsteps_.push_back({next, index, action, step.distance + 1});
            }
        }
    }
}

void RegionSpace::expand(const Key& key, const SuccessorVisitor& visit) {
    if (const std::optional<MazeRules::State> state = stateToExpand(key)) {
        flood(*state, [&](const Successor& next, int, Action) { visit(next); });
    }
}

Line RegionSpace::connect(const Key& from, const Key& to) {
    Line line;
    const std::optional<MazeRules::State> state = stateToExpand(from);
    if (!state) {
        return line;
    }
    flood(*state, [&](const Successor& next, int footstep, Action action) {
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
