#include "core/lab/contract_tracker.hpp"

#include <set>

#include "core/base/flood.hpp"

namespace gadgetry {

ContractTracker::ContractTracker(const Machine& contract, const PlayGraph& graph)
    : contract_(contract), graph_(graph), transitionsFrom_(contract.states.size()) {
    for (int index = 0; index < countOf(contract.transitions); ++index) {
        transitionsFrom_[contract.transitions[index].from.value].push_back(index);
    }
    standingOf({MachineState(0)});
}

ContractTracker::Standing ContractTracker::standingOf(std::vector<MachineState> states) {
    std::set<MachineState> all(states.begin(), states.end());
    Flood<MachineState> flood(std::move(states));
    for (const MachineState state : flood) {
        for (const int index : transitionsFrom_[state.value]) {
            const Machine::Transition& transition = contract_.transitions[index];
            if (transition.event.empty() && all.insert(transition.to).second) {
                flood.add(transition.to);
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
    return step(standing, event, false);
}

std::optional<ContractTracker::Standing> ContractTracker::afterOrErased(Standing standing,
                                                                        EventId event) {
    return step(standing, event, graph_[event].erasable);
}

std::optional<ContractTracker::Standing> ContractTracker::step(Standing standing, EventId event,
                                                               bool erases) {
    const auto [entry, added] = steps_.try_emplace({standing, event, erases});
    if (!added) {
        return entry->second;
    }
    std::vector<MachineState> next;
    for (const MachineState state : statesOf(standing)) {
        bool isNamed = false;
        for (const int index : transitionsFrom_[state.value]) {
            const Machine::Transition& transition = contract_.transitions[index];
            if (contract_.matches(transition, graph_[event])) {
                next.push_back(transition.to);
                // With indicators, an optional turning back is there to allow one that changes
                // them.
                isNamed = isNamed || !transition.optional || graph_[event].shows.empty();
            }
        }
        if (erases && !isNamed) {
            next.push_back(state);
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
