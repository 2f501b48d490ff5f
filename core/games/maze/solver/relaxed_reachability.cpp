#include "core/games/maze/solver/relaxed_reachability.hpp"

#include <algorithm>

namespace gadgetry::maze {

RelaxedReachability::RelaxedReachability(const MazeRules& rules)
    : rules_(rules),
      openable_(rules.flagCount()),
      closable_(rules.flagCount()),
      doorSpots_(rules.flagCount()),
      order_(rules.spotCount(), unreached) {
    for (const Fixture& fixture : rules.fixtures()) {
        for (const auto& [flag, open] : fixture.effects) {
            (open ? openable_ : closable_)[flag] = true;
        }
    }
    for (const Fixture& fixture : rules.fixtures()) {
        if (fixture.thing == Thing::Door) {
            doorSpots_[fixture.flag] = fixture.spot;
            canPerish_ = canPerish_ || (closable_[fixture.flag] && !openable_[fixture.flag]);
        }
        canPerish_ = canPerish_ || fixture.thing == Thing::SingleUse;
    }
}

RelaxedReachability::Finding RelaxedReachability::examine(const MazeRules::State& state) {
    if (!spread(state)) {
        return Finding::CutOff;
    }
    return findsNoReturn(state) ? Finding::NoReturn : Finding::Open;
}

void RelaxedReachability::reach(Spot spot) {
    if (order_[spot.value] == unreached) {
        order_[spot.value] = reachedOnly;
        reached_.push_back(spot);
    }
}

void RelaxedReachability::openDoorsOf(const Fixture& fixture, Flags& hoped) {
    for (const auto& [flag, open] : fixture.effects) {
        if (!open || hoped[flag]) {
            continue;
        }
        hoped.flip(flag);
        const Spot door = doorSpots_[flag];
        if (std::ranges::any_of(directions, [&](Action action) {
                return order_[rules_.neighbour(door, action).value] != unreached;
            })) {
            reach(door);
        }
    }
}

/// False if the exit or an item stays out of reach.
bool RelaxedReachability::spread(const MazeRules::State& state) {
    for (const Spot spot : reached_) {
        order_[spot.value] = unreached;
    }
    reached_.clear();
    reach(state.place.spot);
    Flags hoped = state.flags;
    int items = 0;
    // The list grows while it is read.
    for (std::size_t next = 0; next != reached_.size();) {
        const Spot from = reached_[next++];
        const Fixture& here = rules_.fixture(from);
        items += here.thing == Thing::Item && !state.flags[here.flag] ? 1 : 0;
        openDoorsOf(here, hoped);
        for (const Action action : directions) {
            const Spot spot = rules_.neighbour(from, action);
            const Fixture& there = rules_.fixture(spot);
            const bool blocked = rules_.isWall(spot) ||
                                 (there.thing == Thing::Door && !hoped[there.flag]) ||
                                 (there.thing == Thing::SingleUse && hoped[there.flag]);
            if (!blocked) {
                reach(spot);
            }
        }
    }
    return items == state.holdings.itemsLeft &&
           order_[rules_.exitSpot().value_or(state.place.spot).value] != unreached;
}

bool RelaxedReachability::isUseful(const MazeRules::State& state, const Fixture& fixture) const {
    if (fixture.thing == Thing::Item || fixture.thing == Thing::Token ||
        fixture.thing == Thing::Key) {
        return !state.flags[fixture.flag];
    }
    return std::ranges::any_of(fixture.effects, [&](const std::pair<int, bool>& effect) {
        return effect.second && (!state.flags[effect.first] || closable_[effect.first]);
    });
}

void RelaxedReachability::beginVisit(const MazeRules::State& state, Spot spot, int parent) {
    const Fixture& fixture = rules_.fixture(spot);
    const bool exit = rules_.exitSpot() == spot;
    order_[spot.value] = countOf(visits_);
    visits_.push_back({.spot = spot,
                       .parent = parent,
                       .low = countOf(visits_),
                       .item = fixture.thing == Thing::Item && !state.flags[fixture.flag],
                       .exit = exit,
                       .useful = exit || isUseful(state, fixture)});
}

/// Hopcroft and Tarjan's search for cut cells: a branch hangs on its parent alone if it touches no
/// earlier visit.
bool RelaxedReachability::findsNoReturn(const MazeRules::State& state) {
    visits_.clear();
    beginVisit(state, state.place.spot, -1);
    for (int index = 0; index >= 0;) {
        Visit& visit = visits_[index];
        if (visit.stepsTried < countOf(directions)) {
            const Spot spot = rules_.neighbour(visit.spot, directions[visit.stepsTried++]);
            if (order_[spot.value] == reachedOnly) {
                beginVisit(state, spot, index);
                index = order_[spot.value];
            } else if (order_[spot.value] != unreached) {
                visit.low = std::min(visit.low, order_[spot.value]);
            }
            continue;
        }
        index = visit.parent;
        if (index <= 0) {
            continue;
        }
        Visit& parent = visits_[index];
        if (visit.low >= index && visit.item && !visit.exit && rules_.exitSpot() &&
            rules_.fixture(parent.spot).thing == Thing::SingleUse) {
            return true;
        }
        parent.low = std::min(parent.low, visit.low);
        parent.item = parent.item || visit.item;
        parent.exit = parent.exit || visit.exit;
        parent.useful = parent.useful || visit.useful;
    }
    return false;
}

void RelaxedReachability::sealDeadEnds(MazeRules::State& state) const {
    std::vector<bool> needless(visits_.size());
    for (int index = 1; index < countOf(visits_); ++index) {
        const Visit& visit = visits_[index];
        // A dead end may serve to enter the cell before it again, unless that is bare floor.
        needless[index] = needless[visit.parent] ||
                          (visit.low >= visit.parent && !visit.useful &&
                           rules_.fixture(visits_[visit.parent].spot).thing == Thing::None);
    }
    for (const Fixture& fixture : rules_.fixtures()) {
        const bool perishable =
            (fixture.thing == Thing::SingleUse && !state.flags[fixture.flag]) ||
            (fixture.thing == Thing::Door && state.flags[fixture.flag] && !openable_[fixture.flag]);
        if (!perishable) {
            continue;
        }
        const int index = order_[fixture.spot.value];
        if (index == unreached || needless[index]) {
            state.flags.flip(fixture.flag);
        }
    }
}

}  // namespace gadgetry::maze
