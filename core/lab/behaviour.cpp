#include "core/lab/behaviour.hpp"

namespace gadgetry {

namespace {

/// Moore's method: states stay together until their events tell them apart.
ShownBehaviour minimised(const Behaviour& full, Budget& budget) {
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
            return {small, finer};
        }
        merged = std::move(finer);
    }
}

}  // namespace

Behaviour behaviourOf(const PlayGraph& graph, const std::set<EventId>& erased, Budget& budget) {
    StateSets sets(graph, Plays::All, erased, budget);
    Behaviour full;
    for (MachineState set; set.value < sets.size(); ++set.value) {
        full.emplace_back();
        for (const EventId event : sets.eventsFrom(set)) {
            if (const std::optional<MachineState> next = sets.after(set, event)) {
                full.back()[event] = *next;
            }
        }
    }
    return minimised(full, budget).behaviour;
}

ShownBehaviour withoutIdleEvents(const Behaviour& whole, const PlayGraph& graph, Budget& budget) {
    // An idle event that a state does not offer must not tell it from one that does.
    Behaviour padded = whole;
    for (EventId event; event.value < graph.eventCount(); ++event.value) {
        for (MachineState state; graph[event].erasable && state.value < countOf(padded);
             ++state.value) {
            padded[state.value].try_emplace(event, state);
        }
    }
    ShownBehaviour shown = minimised(padded, budget);
    for (MachineState state; state.value < countOf(shown.behaviour); ++state.value) {
        std::erase_if(shown.behaviour[state.value], [&](const auto& step) {
            return graph[step.first].erasable && step.second == state;
        });
    }
    return shown;
}

}  // namespace gadgetry
