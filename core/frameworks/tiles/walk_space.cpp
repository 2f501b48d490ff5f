#include "core/frameworks/tiles/walk_space.hpp"

#include <algorithm>

namespace gadgetry::tiles {

WalkSpace::WalkSpace(const Walker& walker, Budget& budget)
    : walker_(walker), budget_(budget), visited_(walker.board().extent().cells() * Walker::poses) {}

Key WalkSpace::start() const {
    Key key;
    appendKey(walker_.initial(), key);
    return key;
}

bool WalkSpace::solved(const Key& key) const {
    return walker_.isSolved(stateOf(key));
}

std::size_t WalkSpace::markOf(const Footstep& step) const {
    const std::size_t row = static_cast<std::size_t>(step.cell.y) * walker_.board().extent().width;
    return (row + step.cell.x) * Walker::poses + step.pose;
}

void WalkSpace::flood(State state, const StepVisitor& visit) {
    for (const Footstep& step : footsteps_) {
        visited_[markOf(step)] = false;
    }
    footsteps_ = {{state.avatar, state.pose}};
    visited_[markOf(footsteps_.front())] = true;
    for (int index = 0; index < countOf(footsteps_); ++index) {
        constexpr int stepsPerPoll = 1024;
        if (index % stepsPerPoll == stepsPerPoll - 1 && budget_.exhausted()) {
            return;
        }
        const Footstep from = footsteps_[index];
        state.avatar = from.cell;
        state.pose = from.pose;
        for (const Move move : walker_.moves(state)) {
            const Undo undo = walker_.make(state, move);
            const Footstep step{state.avatar, state.pose, index, move, from.distance + 1};
            const bool ends = !undo.overwritten.empty() || walker_.isSolved(state);
            if (state.pose != Walker::dead && (ends || !visited_[markOf(step)])) {
                visit(state, step, ends);
                if (!ends) {
                    visited_[markOf(step)] = true;
                    footsteps_.push_back(step);
                }
            }
            walker_.undo(state, undo);
        }
    }
}

Line WalkSpace::walkTo(Footstep step) const {
    Line line;
    for (; step.previous >= 0; step = footsteps_[step.previous]) {
        line.push_back(walker_.text(step.move));
    }
    std::ranges::reverse(line);
    return line;
}

void WalkSpace::expand(const Key& key, const SuccessorVisitor& visit) {
    const State state = stateOf(key);
    if (walker_.isHopeless(state)) {
        return;
    }
    // On a huge level one expansion copies it thousands of times.
    constexpr std::size_t largeKey = 2000;
    Key next;
    flood(state, [&](const State& after, const Footstep& step, bool ends) {
        if (ends && (key.size() < largeKey || !budget_.exhausted())) {
            next.clear();
            appendKey(after, next);
            visit({.key = next, .cost = step.distance, .estimate = walker_.tasksLeft(after)});
        }
    });
}

Line WalkSpace::connect(const Key& from, const Key& to) {
    Line line;
    flood(stateOf(from), [&](const State& after, const Footstep& step, bool ends) {
        if (ends && line.empty()) {
            Key next;
            appendKey(after, next);
            line = next == to ? walkTo(step) : Line();
        }
    });
    return line;
}

std::optional<Line> WalkSpace::quietWalk(const State& state, Cell goal) {
    std::optional<Line> walk;
    flood(state, [&](const State& after, const Footstep& step, bool /*ends*/) {
        if (!walk && after.avatar == goal) {
            walk = walkTo(step);
        }
    });
    return walk;
}

}  // namespace gadgetry::tiles
