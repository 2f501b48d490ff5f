#include "core/games/maze/reduction/replacement_guide.hpp"

#include <algorithm>

#include "core/games/maze/reduction/trial_play.hpp"

namespace gadgetry::maze {

std::optional<Line> ReplacementGuide::read(const Match& target) const {
    Line line;
    Cell standing = plan_.start;
    Cell cell = plan_.spacing.centreOf(standing);
    for (const std::string& move : target.line()) {
        const Action action = actionOf(move);
        const bool press = action == Action::Press;
        cell = cell + offsetOf(action);
        const Cell tile = plan_.spacing.tileOf(cell);
        const bool onTrigger = plan_.triggers.contains(ElementId::of(cell));
        const bool enters =
            isCrossedWhole(tile) ? press && onTrigger : cell == plan_.spacing.centreOf(tile);
        // Any cells skipped are replaced ones, which lie in a straight line.
        while (enters && standing != tile) {
            const Cell next = standing + stepOf(directionFrom(standing, tile));
            line.emplace_back(letterOf(actionBetween(standing, next)));
            standing = next;
        }
        if (!isCrossedWhole(tile) && (press || onTrigger)) {
            line.emplace_back(letterOf(Action::Press));
        }
    }
    return line;
}

Cell ReplacementGuide::triggerFor(Cell cell) const {
    const auto found = std::ranges::find(plan_.triggers, cell, [this](ElementId trigger) {
        return plan_.spacing.tileOf(trigger.cell());
    });
    return found == plan_.triggers.end() ? plan_.spacing.centreOf(cell) : found->cell();
}

Line ReplacementGuide::follow(Match& target, const Adviser& adviser) const {
    Line line = read(target).value_or(Line());
    Cell standing = footprintsOf(plan_.start, line).back();
    std::set<ElementId> within = {ElementId::of(standing)};
    do {
        const std::optional<Advice> advice = adviser(line);
        if (!advice || advice->move.empty() || advice->outcome == Outcome::SecondWins) {
            return {};
        }
        line.push_back(advice->move);
        standing = standing + offsetOf(actionOf(advice->move));
        within.insert(ElementId::of(standing));
    } while (isCrossedWhole(standing));

    if (plan_.thing == Thing::Button && actionOf(line.back()) == Action::Press) {
        // A plate acts on being entered, so who stands on it must first step off.
        const Line walk = shortestWalk(target.line(), triggerFor(standing), std::move(within));
        return walk.empty() ? shortestWalk(target.line(), plan_.spacing.centreOf(standing), {})
                            : walk;
    }
    Line walk = shortestWalk(target.line(), plan_.spacing.centreOf(standing), std::move(within));
    if (walk.empty() && actionOf(line.back()) == Action::Press && target.option(line.back())) {
        return {line.back()};
    }
    return walk;
}

Line ReplacementGuide::shortestWalk(const Line& line, Cell goal, std::set<ElementId> within) const {
    struct Footstep {
        MazeRules::State state;
        Cell cell;
        int previous = 0;
        Action action = Action::Press;
    };

    std::vector<Footstep> steps = {{rules_.initial(), plan_.spacing.centreOf(plan_.start)}};
    for (const std::string& move : line) {
        rules_.make(steps.front().state, actionOf(move));
        steps.front().cell = steps.front().cell + offsetOf(actionOf(move));
    }
    within.insert(ElementId::of(plan_.spacing.tileOf(steps.front().cell)));

    std::set<Key> seen;
    int index = 0;
    for (; index < countOf(steps) && steps[index].cell != goal; ++index) {
        std::vector<Action> actions;
        rules_.moves(steps[index].state, actions);
        for (const Action action : actions) {
            Footstep next{steps[index].state, steps[index].cell + offsetOf(action), index, action};
            rules_.make(next.state, action);
            Key key;
            MazeRules::key(next.state, key);
            if (within.contains(ElementId::of(plan_.spacing.tileOf(next.cell))) &&
                seen.insert(std::move(key)).second) {
                steps.push_back(std::move(next));
            }
        }
    }
    Line walk;
    for (; index > 0 && index < countOf(steps); index = steps[index].previous) {
        walk.emplace_back(letterOf(steps[index].action));
    }
    std::ranges::reverse(walk);
    return walk;
}

}  // namespace gadgetry::maze
