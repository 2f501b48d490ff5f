#include "core/games/maze/solver/dead_doors.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/games/maze/solver/corridor_graph.hpp"

namespace gadgetry::maze {
namespace {

constexpr std::int64_t mostWork = std::int64_t{1} << 28;

std::optional<bool> plateEffect(const Fixture& plate, int door) {
    const auto effect = std::ranges::find(plate.effects, door, &std::pair<int, bool>::first);
    return plate.thing == Thing::Plate && effect != plate.effects.end()
               ? std::optional(effect->second)
               : std::nullopt;
}

/// False only for a step that no state allows.
bool stepIsEverPossible(const MazeRules& rules, const MazeRules::State& initial, Spot from,
                        Action action) {
    const Fixture& here = rules.fixture(from);
    const Fixture& there = rules.fixture(rules.neighbour(from, action));
    if (rules.isWall(from) || (here.thing == Thing::OneWay && here.direction != action) ||
        (there.thing == Thing::OneWay && there.direction != action)) {
        return false;
    }
    if (there.thing != Thing::Door || plateEffect(here, there.flag) != false) {
        return true;
    }
    // The plate has just closed the door, unless the avatar started on it.
    return from == initial.place.spot && initial.flags[there.flag];
}

/// The spots from which the door can be entered without first crossing a plate that works it.
std::vector<bool> liveSpots(const MazeRules& rules, const MazeRules::State& initial,
                            const Fixture& door, Budget& budget) {
    constexpr std::size_t spotsPerPoll = 1 << 16;
    std::vector<bool> live(rules.spotCount());
    Flood<Spot> flood = {door.spot};
    std::size_t met = 0;
    for (const Spot spot : flood) {
        if (met++ % spotsPerPoll == 0 && budget.exhausted()) {
            break;
        }
        for (const Action action : directions) {
            const int offset = rules.neighbour(spot, action).value - spot.value;
            const Spot from(spot.value - offset);
            if (live[from.value] || !stepIsEverPossible(rules, initial, from, action)) {
                continue;
            }
            live[from.value] = true;
            if (!plateEffect(rules.fixture(from), door.flag)) {
                flood.add(from);
            }
        }
    }
    return live;
}

/// Only a button that also closes can leave a door in either state, so without one there is
/// little to gain from the graph.
std::optional<CorridorGraph> corridorsIfOfUse(const MazeRules& rules) {
    const bool closes = std::ranges::any_of(rules.fixtures(), [](const Fixture& fixture) {
        return fixture.thing == Thing::Button &&
               !std::ranges::all_of(fixture.effects, &std::pair<int, bool>::second);
    });
    if (!closes) {
        return std::nullopt;
    }
    CorridorGraph graph(rules);
    return graph.isComplete() ? std::optional(std::move(graph)) : std::nullopt;
}

}  // namespace

std::vector<Flags> findDeadDoors(const MazeRules& rules, Budget& budget) {
    const std::vector<Fixture>& fixtures = rules.fixtures();
    if (std::int64_t{rules.flagCount()} * rules.spotCount() > mostWork) {
        return {};
    }
    const MazeRules::State initial = rules.initial();
    const std::optional<CorridorGraph> corridors = corridorsIfOfUse(rules);
    std::vector<Flags> dead(fixtures.size(), Flags(rules.flagCount()));
    for (const Fixture& door : fixtures) {
        if (door.thing != Thing::Door) {
            continue;
        }
        const std::vector<bool> live = liveSpots(rules, initial, door, budget);
        if (budget.exhausted()) {
            return {};
        }
        const std::vector<bool> meeting =
            corridors ? corridors->fixturesThatMeet(door) : std::vector(fixtures.size(), true);
        for (int index = 0; index < countOf(fixtures); ++index) {
            const bool isLive = live[fixtures[index].spot.value] && meeting[index];
            if (fixtures[index].thing != Thing::None && !isLive) {
                dead[index].flip(door.flag);
            }
        }
    }
    return dead;
}

}  // namespace gadgetry::maze
