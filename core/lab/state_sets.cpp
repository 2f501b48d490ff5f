#include "core/lab/state_sets.hpp"

namespace gadgetry {

StateSets::StateSets(const PlayGraph& graph, Plays plays, const std::set<EventId>& erased,
                     Budget& budget)
    : graph_(graph),
      resting_(plays == Plays::Resting),
      erased_(graph.eventCount()),
      budget_(budget),
      seen_(graph.size()) {
    for (const EventId event : erased) {
        erased_[event.value] = true;
    }
    setOf(silentClosure({RigState(0)}));
}

std::vector<EventId> StateSets::eventsFrom(MachineState set) const {
    std::vector<EventId> events;
    for (const auto& [event, arrivals] : sets_[set.value]) {
        events.push_back(event);
    }
    return events;
}

std::optional<MachineState> StateSets::after(MachineState set, EventId event) {
    const auto [step, added] = steps_.try_emplace({set, event});
    const auto arrivals = sets_[set.value].find(event);
    if (!added || arrivals == sets_[set.value].end()) {
        return step->second;
    }
    std::vector<RigState> states = silentClosure(std::exchange(arrivals->second, {}));
    const auto isRestless = [this](RigState state) { return !graph_.isAtRest(state); };
    if (resting_ && std::erase_if(states, isRestless) > 0) {
        states = silentClosure(states);
    }
    if (!states.empty()) {
        step->second = setOf(std::move(states));
    }
    return step->second;
}

std::vector<RigState> StateSets::silentClosure(const std::vector<RigState>& first) {
    constexpr std::size_t statesPerPoll = 256;
    std::vector<RigState> states;
    const auto add = [&](RigState state) {
        if (!seen_[state.value] && (!resting_ || graph_.canFinishAtRest(state))) {
            seen_[state.value] = true;
            states.push_back(state);
        }
    };
    std::ranges::for_each(first, add);
    for (std::size_t done = 0; done < states.size(); ++done) {
        if (done % statesPerPoll == 0) {
            spendOrRefuse(budget_, 0);
        }
        for (const PlayGraph::Arc& arc : graph_.arcsFrom(states[done])) {
            if (isSilent(arc)) {
                add(arc.to);
            }
        }
    }
    for (const RigState state : states) {
        seen_[state.value] = false;
    }
    return states;
}

MachineState StateSets::setOf(std::vector<RigState> states) {
    std::ranges::sort(states);
    const auto [entry, added] = known_.try_emplace(std::move(states), size());
    if (!added) {
        return entry->second;
    }
    auto& arrivals = sets_.emplace_back();
    for (const RigState state : entry->first) {
        for (const PlayGraph::Arc& arc : graph_.arcsFrom(state)) {
            if (arc.event && !isSilent(arc)) {
                arrivals[*arc.event].push_back(arc.to);
            }
        }
    }
    return entry->second;
}

}  // namespace gadgetry
