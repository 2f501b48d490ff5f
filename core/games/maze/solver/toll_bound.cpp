#include "core/games/maze/solver/toll_bound.hpp"

#include <deque>
#include <limits>

#include "core/base/flood.hpp"

namespace gadgetry::maze {

TollBound::TollBound(const MazeRules& rules) : rules_(rules), zoneAt_(rules.spotCount(), noZone) {
    for (Spot spot; spot.value < rules.spotCount(); ++spot.value) {
        if (!rules.isWall(spot) && zoneAt_[spot.value] == noZone) {
            addZone(spot);
        }
    }
}

void TollBound::addZone(Spot first) {
    const ZoneId id(countOf(zones_));
    const bool isToll = rules_.fixture(first).thing == Thing::Toll;
    zones_.push_back({isToll});
    zoneAt_[first.value] = id;
    Flood<Spot> flood = {first};
    for (const Spot from : flood) {
        for (const Action action : directions) {
            const Spot spot = rules_.neighbour(from, action);
            const ZoneId there = zoneAt_[spot.value];
            if (there != noZone && there != id) {
                zones_[id.value].neighbours.push_back(there);
                zones_[there.value].neighbours.push_back(id);
            } else if (there == noZone && !isToll && !rules_.isWall(spot) &&
                       rules_.fixture(spot).thing != Thing::Toll) {
                zoneAt_[spot.value] = id;
                flood.add(spot);
            }
        }
    }
}

/// The fewest tolls on a way to the exit that lead into no rewarding zone.
int TollBound::tollsWastedToExit(ZoneId from, const std::vector<bool>& rewarding) const {
    const std::optional<Spot> exit = rules_.exitSpot();
    if (!exit) {
        return 0;
    }
    std::vector<int> wasted(zones_.size(), std::numeric_limits<int>::max());
    wasted[from.value] = 0;
    for (std::deque<ZoneId> queue = {from}; !queue.empty();) {
        const ZoneId zone = queue.front();
        queue.pop_front();
        for (const ZoneId next : zones_[zone.value].neighbours) {
            const int toll = zones_[zone.value].isToll && !rewarding[next.value] ? 1 : 0;
            if (wasted[zone.value] + toll < wasted[next.value]) {
                wasted[next.value] = wasted[zone.value] + toll;
                queue.insert(toll == 0 ? queue.begin() : queue.end(), next);
            }
        }
    }
    return wasted[zoneAt_[exit->value].value];
}

bool TollBound::fallsShort(const MazeRules::State& state) const {
    const ZoneId here = zoneAt_[state.place.spot.value];
    // The bound charges a toll on leaving it, and the one underfoot is paid already.
    int balance = state.holdings.tokens + (zones_[here.value].isToll ? 1 : 0);
    std::vector<bool> rewarding(zones_.size());
    for (const Fixture& fixture : rules_.fixtures()) {
        if ((fixture.thing != Thing::Token && fixture.thing != Thing::Item) ||
            state.flags[fixture.flag]) {
            continue;
        }
        balance += fixture.thing == Thing::Token ? 1 : 0;
        const ZoneId zone = zoneAt_[fixture.spot.value];
        if (zone != here && !rewarding[zone.value]) {
            rewarding[zone.value] = true;
            --balance;
        }
    }
    return balance < tollsWastedToExit(here, rewarding);
}

}  // namespace gadgetry::maze
