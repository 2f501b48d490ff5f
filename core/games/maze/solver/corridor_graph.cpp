#include "core/games/maze/solver/corridor_graph.hpp"

#include <algorithm>

#include "core/base/flood.hpp"

namespace gadgetry::maze {

CorridorGraph::CorridorGraph(const MazeRules& rules)
    : rules_(rules), initial_(rules.initial().flags) {
    // Building cannot be interrupted, so it must stay brief.
    constexpr int mostSpots = 1 << 18;
    constexpr int mostNodes = 1 << 15;
    if (rules.spotCount() > mostSpots) {
        return;
    }
    corridorAt_.assign(rules.spotCount(), noCorridor);
    for (Spot spot; spot.value < rules.spotCount(); ++spot.value) {
        if (isNarrow(spot) && corridorAt_[spot.value] == noCorridor) {
            addCorridor(spot);
        }
    }
    findOwners();
    nodeAt(rules.initial().place.spot, {});
    for (int corridor = 0; corridor < countOf(corridors_); ++corridor) {
        addRest(corridor, {});
    }
    for (NodeId id; id.value < size() && size() <= mostNodes; ++id.value) {
        expand(id);
    }
    complete_ = size() <= mostNodes;
}

bool CorridorGraph::isNarrow(Spot spot) const {
    return !rules_.isWall(spot) && std::ranges::count_if(directions, [&](Action action) {
                                       return rules_.isWall(rules_.neighbour(spot, action));
                                   }) >= 2;
}

void CorridorGraph::addCorridor(Spot first) {
    const int index = countOf(corridors_);
    Corridor& corridor = corridors_.emplace_back();
    corridorAt_[first.value] = index;
    Flood<Spot> flood = {first};
    for (const Spot from : flood) {
        for (const Action action : directions) {
            const Spot spot = rules_.neighbour(from, action);
            if (rules_.isWall(spot) || corridorAt_[spot.value] == index) {
                continue;
            }
            if (isNarrow(spot)) {
                corridorAt_[spot.value] = index;
                flood.add(spot);
            } else {
                corridor.mouths.emplace_back(spot, from);
            }
        }
    }
}

void CorridorGraph::findOwners() {
    owners_.assign(rules_.flagCount(), noCorridor);
    for (const Fixture& fixture : rules_.fixtures()) {
        if (fixture.thing == Thing::Door) {
            owners_[fixture.flag] = corridorAt_[fixture.spot.value];
        }
    }
    for (const Fixture& fixture : rules_.fixtures()) {
        for (const auto& [flag, open] : fixture.effects) {
            if (owners_[flag] != corridorAt_[fixture.spot.value]) {
                owners_[flag] = noCorridor;
            }
        }
    }
}

CorridorGraph::NodeId CorridorGraph::nodeAt(Spot spot, const Changes& changes) {
    const auto [entry, added] = ids_.try_emplace({spot, changes}, size());
    if (added) {
        nodes_.push_back({spot, changes});
    }
    return entry->second;
}

void CorridorGraph::connect(NodeId from, Spot to, Changes changes, const Fixture* trigger) {
    if (trigger != nullptr) {
        for (const auto& [flag, open] : trigger->effects) {
            if (owners_[flag] != noCorridor && open != initial_[flag]) {
                changes.insert(flag);
            } else {
                changes.erase(flag);
            }
        }
    }
    const NodeId id = nodeAt(to, changes);
    nodes_[id.value].arrivals.push_back({from, trigger});
}

void CorridorGraph::step(NodeId from, Spot to, const Changes& changes) {
    const Fixture& there = rules_.fixture(to);
    const bool closed = there.thing == Thing::Door && owners_[there.flag] != noCorridor &&
                        initial_[there.flag] == changes.contains(there.flag);
    if (!closed) {
        connect(from, to, changes, there.thing == Thing::Plate ? &there : nullptr);
    }
}

void CorridorGraph::addRest(int corridor, const Changes& changes) {
    if (!corridors_[corridor].rests.insert(changes).second) {
        return;
    }
    for (const auto& [fork, inside] : corridors_[corridor].mouths) {
        step(nodeAt(fork, {}), inside, changes);
    }
}

void CorridorGraph::expand(NodeId id) {
    // Copies, since the list of nodes grows.
    const Spot spot = nodes_[id.value].spot;
    const Changes changes = nodes_[id.value].changes;
    const int corridor = corridorAt_[spot.value];
    if (rules_.fixture(spot).thing == Thing::Button) {
        connect(id, spot, changes, &rules_.fixture(spot));
    }
    for (const Action action : directions) {
        const Spot next = rules_.neighbour(spot, action);
        if (rules_.isWall(next)) {
            continue;
        }
        // The steps from a fork into a corridor come from `addRest`.
        if (corridorAt_[next.value] == corridor) {
            step(id, next, changes);
        } else if (corridor != noCorridor) {
            step(id, next, {});
            addRest(corridor, changes);
        }
    }
}

std::vector<bool> CorridorGraph::fixturesThatMeet(const Fixture& door) const {
    std::vector<bool> seen(nodes_.size());
    Flood<NodeId> flood;
    for (const Action action : directions) {
        const Spot beside = rules_.neighbour(door.spot, action);
        for (auto entry = ids_.lower_bound({beside, {}});
             entry != ids_.end() && entry->first.first == beside; ++entry) {
            seen[entry->second.value] = true;
            flood.add(entry->second);
        }
    }
    std::vector<bool> meeting(rules_.fixtures().size());
    for (const NodeId id : flood) {
        const Node& node = nodes_[id.value];
        meeting[rules_.fixtureIndex(node.spot)] = true;
        for (const auto& [from, trigger] : node.arrivals) {
            const bool setsDoor =
                trigger != nullptr &&
                std::ranges::count(trigger->effects, door.flag, &std::pair<int, bool>::first) > 0;
            if (!setsDoor && !seen[from.value]) {
                seen[from.value] = true;
                flood.add(from);
            }
        }
    }
    return meeting;
}

}  // namespace gadgetry::maze
