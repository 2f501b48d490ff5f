#include "core/games/snowman/solver/walker.hpp"

#include "core/base/flood.hpp"

namespace gadgetry::snowman {

Walker::Walker(const SnowmanRules& rules, SnowmanRules::State state)
    : rules_(rules), state_(std::move(state)), onward_(rules.terrain().spotCount()) {}

void Walker::make(Direction direction) {
    moves_.push_back(rules_.text(state_, direction));
    rules_.make(state_, direction);
}

bool Walker::walkTo(Spot goal) {
    const Terrain& terrain = rules_.terrain();
    if (terrain.isWall(goal) || state_.pileAt(goal) != 0) {
        return false;
    }
    Flood<Spot> met = {goal};
    onward_[goal.value] = Direction::Left;
    for (const Spot from : met) {
        if (onward_[state_.player.value]) {
            break;
        }
        for (const Direction direction : allDirections) {
            const Spot spot = terrain.next(from, direction);
            if (!onward_[spot.value] && !terrain.isWall(spot) && state_.pileAt(spot) == 0) {
                onward_[spot.value] = opposite(direction);
                met.add(spot);
            }
        }
    }
    while (state_.player != goal) {
        const std::optional<Direction> onward = onward_[state_.player.value];
        if (!onward) {
            break;
        }
        make(*onward);
    }
    for (const Spot spot : met.reached()) {
        onward_[spot.value].reset();
    }
    return state_.player == goal;
}

bool Walker::push(Push push) {
    if (state_.pileAt(push.ball) == 0 ||
        !walkTo(rules_.terrain().next(push.ball, opposite(push.direction))) ||
        !rules_.isLegal(state_, push.direction)) {
        return false;
    }
    make(push.direction);
    return true;
}

bool Walker::roll(Cell from, Cell to) {
    while (from != to) {
        const Direction direction = directionFrom(from, to);
        if (!push({rules_.terrain().spotOf(from), direction})) {
            return false;
        }
        from = from + stepOf(direction);
    }
    return true;
}

}  // namespace gadgetry::snowman
