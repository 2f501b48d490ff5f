#include "core/games/maze/solver/free_gains.hpp"

#include <algorithm>

namespace gadgetry::maze {
namespace {

/// It can always be entered and left, and nothing is lost by that.
bool isHarmless(const MazeRules& rules, const Flags& lasting, const Fixture& fixture) {
    switch (fixture.thing) {
        case Thing::None:
        case Thing::Item:
            return true;
        case Thing::Token:
        case Thing::Key:
            return rules.hasUnlimitedRoomFor(fixture.thing);
        case Thing::Plate:
        case Thing::Button:
            return std::ranges::all_of(fixture.effects, [&](const std::pair<int, bool>& effect) {
                return lasting[effect.first];
            });
        default:
            return false;
    }
}

}  // namespace

std::optional<Action> findFreeGain(const MazeRules& rules, const Flags& lasting,
                                   const MazeRules::State& state, Place place) {
    const Fixture& here = rules.fixture(place.spot);
    if (!isHarmless(rules, lasting, here)) {
        return std::nullopt;
    }
    if (here.thing == Thing::Button && rules.hasEffect(state, place, Action::Press)) {
        return Action::Press;
    }
    for (const Action action : directions) {
        const Spot spot = rules.neighbour(place.spot, action);
        const Fixture& there = rules.fixture(spot);
        // Asked about a press, `hasEffect` tells of whatever lies at the place itself.
        if (there.thing != Thing::None && isHarmless(rules, lasting, there) &&
            rules.hasEffect(state, {spot}, Action::Press)) {
            return action;
        }
    }
    return std::nullopt;
}

}  // namespace gadgetry::maze
