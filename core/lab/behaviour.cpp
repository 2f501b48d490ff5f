#include "core/lab/behaviour.hpp"

#include <set>

namespace gadgetry {

namespace {

/// The states that silent moves lead to, sorted. `seen` is all false before and after.
std::vector<RigState> silentClosure(const PlayGraph& graph, const std::vector<RigState>& first,
                                    std::vector<bool>& seen, Budget& budget) {
    std::vector<RigState> states;
    const auto add = [&](RigState state) {
        if (!seen[state.value]) {
            seen[state.value] = true;
            states.push_back(state);
        }
    };
    std::ranges::for_each(first, add);
    for (std::size_t done = 0; done < states.size();) {
        spendOrRefuse(budget, 0);
        for (const PlayGraph::Arc& arc : graph.arcsFrom(states[done++])) {
            if (!arc.event) {
                add(arc.to);
            }
        }
    }
    for (const RigState state : states) {
        seen[state.value] = false;
    }
    std::ranges::sort(states);
    return states;
}

Behaviour determinised(const PlayGraph& graph, Budget& budget) {
    std::vector<bool> seen(graph.size());
    std::map<std::vector<RigState>, MachineState> known;
    std::vector<const std::vector<RigState>*> sets;
    const auto stateOf = [&](const std::vector<RigState>& arrivals) {
        const auto [entry, added] =
            known.try_emplace(silentClosure(graph, arrivals, seen, budget), countOf(sets));
        if (added) {
            sets.push_back(&entry->first);
        }
        return entry->second;
    };
    stateOf({RigState(0)});
    Behaviour behaviour;
    while (behaviour.size() < sets.size()) {
        std::map<EventId, std::vector<RigState>> arrivals;
        for (const RigState state : *sets[behaviour.size()]) {
            for (const PlayGraph::Arc& arc : graph.arcsFrom(state)) {
                if (arc.event) {
                    arrivals[*arc.event].push_back(arc.to);
                }
            }
        }
        behaviour.emplace_back();
        for (const auto& [event, states] : arrivals) {
            behaviour.back()[event] = stateOf(states);
        }
    }
    return behaviour;
}

/// Moore's method: states stay together until their events tell them apart.
Behaviour minimised(const Behaviour& full, Budget& budget) {
    std::vector<MachineState> merged(full.size());
    for (std::size_t count = 0;;) {
        Behaviour small;
        std::map<Behaviour::value_type, MachineState> known;
        std::vector<MachineState> finer;
        for (Behaviour::value_type row : full) {
            spendOrRefuse(budget, 0);
            for (auto& [event, next] : row) {
                next = merged[next.value];
            }
            const auto [entry, added] = known.try_emplace(row, countOf(small));
            if (added) {
                small.push_back(row);
            }
            finer.push_back(entry->second);
        }
        if (std::exchange(count, small.size()) == small.size()) {
            return small;
        }
        merged = std::move(finer);
    }
}

}  // namespace

Behaviour behaviourOf(const PlayGraph& graph, Budget& budget) {
    return minimised(determinised(graph, budget), budget);
}

ContractTracker::ContractTracker(const Machine& contract, const PlayGraph& graph)
    : contract_(contract), graph_(graph), transitionsFrom_(contract.states.size()) {
    for (int index = 0; index < countOf(contract.transitions); ++index) {
        transitionsFrom_[contract.transitions[index].from.value].push_back(index);
    }
    standingOf({MachineState(0)});
}

ContractTracker::Standing ContractTracker::standingOf(std::vector<MachineState> states) {
    std::set<MachineState> all(states.begin(), states.end());
    while (!states.empty()) {
        const MachineState state = states.back();
        states.pop_back();
        for (const int index : transitionsFrom_[state.value]) {
            const Machine::Transition& transition = contract_.transitions[index];
            if (transition.event.empty() && all.insert(transition.to).second) {
                states.push_back(transition.to);
            }
        }
    }
    const auto [entry, added] = known_.try_emplace({all.begin(), all.end()}, countOf(standings_));
    if (added) {
        standings_.push_back(entry->first);
    }
    return entry->second;
}

std::optional<ContractTracker::Standing> ContractTracker::after(Standing standing, EventId event) {
    const auto [entry, added] = steps_.try_emplace({standing, event});
    if (!added) {
        return entry->second;
    }
    std::vector<MachineState> next;
    for (const MachineState state : statesOf(standing)) {
        for (const int index : transitionsFrom_[state.value]) {
            if (contract_.matches(contract_.transitions[index], graph_[event])) {
                next.push_back(contract_.transitions[index].to);
            }
        }
    }
    if (!next.empty()) {
        entry->second = standingOf(next);
    }
    return entry->second;
}

std::vector<int> ContractTracker::dutiesIn(Standing standing) const {
    std::vector<int> duties;
    for (const MachineState state : statesOf(standing)) {
        std::ranges::copy_if(transitionsFrom_[state.value], std::back_inserter(duties),
                             [this](int index) {
                                 return !contract_.transitions[index].optional &&
                                        !contract_.transitions[index].event.empty();
                             });
    }
    return duties;
}

}  // namespace gadgetry
