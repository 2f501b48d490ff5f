#include "core/lab/found_diagram.hpp"

#include <deque>

namespace gadgetry {

namespace {

/// A state shows what all events that lead to it agree on.
Machine machineOfBehaviour(const Behaviour& behaviour, const PlayGraph& graph) {
    Machine machine;
    machine.states.resize(behaviour.size());
    std::vector<bool> reached(behaviour.size());
    for (MachineState state; state.value < countOf(behaviour); ++state.value) {
        for (const auto& [id, next] : behaviour[state.value]) {
            const Event& event = graph[id];
            machine.transitions.push_back({.from = state,
                                           .event = event.name,
                                           .to = next,
                                           .tempo = event.tempo,
                                           .phase = event.phase});
            Readings& shows = machine.states[next.value].shows;
            if (!reached[next.value]) {
                shows = event.shows;
            }
            reached[next.value] = true;
            std::erase_if(shows, [&](const auto& reading) {
                return std::ranges::count(event.shows, reading) == 0;
            });
        }
    }
    return machine;
}

/// States of the contract that behave alike are found as one, which bears their names.
class StateNamer {
public:
    StateNamer(const Machine& contract, Machine& found) : contract_(contract), found_(found) {}

    void liken(MachineState state, MachineState like) {
        constexpr std::size_t mostNames = 3;
        std::set<MachineState>& likened = likenesses_[state];
        if (likened.size() >= mostNames || !likened.insert(like).second) {
            return;
        }
        const int earlier = namesGiven_[like]++;
        std::string& name = found_.states[state.value].name;
        name += (name.empty() ? "" : "/") + contract_.states[like.value].name;
        name += earlier == 0 ? "" : " (" + std::to_string(earlier + 1) + ")";
    }

    void nameTheRest() {
        int unnamed = 0;
        for (Machine::State& state : found_.states) {
            state.name = state.name.empty() ? "?" + std::to_string(++unnamed) : state.name;
        }
    }

private:
    const Machine& contract_;
    Machine& found_;
    std::map<MachineState, int> namesGiven_;
    std::map<MachineState, std::set<MachineState>> likenesses_;
};

int transitionIndex(const Behaviour& behaviour, MachineState from, EventId event) {
    const Behaviour::value_type& row = behaviour[from.value];
    auto index = static_cast<int>(std::distance(row.begin(), row.find(event)));
    for (int earlier = 0; earlier < from.value; ++earlier) {
        index += countOf(behaviour[earlier]);
    }
    return index;
}

}  // namespace

Machine drawBehaviour(const Behaviour& behaviour, const PlayGraph& graph, Budget& budget) {
    return machineOfBehaviour(withoutIdleEvents(behaviour, graph, budget).behaviour, graph);
}

FoundDiagram drawFound(const Behaviour& behaviour, const PlayGraph& graph, const Machine& contract,
                       ContractTracker& tracker, Budget& budget) {
    using Standing = ContractTracker::Standing;
    const ShownBehaviour shown = withoutIdleEvents(behaviour, graph, budget);
    FoundDiagram found{{machineOfBehaviour(shown.behaviour, graph)}, {}};
    StateNamer namer(contract, found.diagram.machine);
    std::set<std::pair<MachineState, Standing>> seen = {{}};
    std::deque<std::tuple<MachineState, Standing, std::vector<EventId>>> queue = {{}};
    for (; !queue.empty(); queue.pop_front()) {
        spendOrRefuse(budget, 0);
        const auto& [state, standing, trace] = queue.front();
        const MachineState drawn = shown.stateOf[state.value];
        namer.liken(drawn, tracker.statesOf(standing).front());
        for (const auto& [event, next] : behaviour[state.value]) {
            const std::optional<Standing> after = tracker.afterOrErased(standing, event);
            if (!after) {
                found.diagram.faults.insert(transitionIndex(shown.behaviour, drawn, event));
                found.breaches.insert({tracker.statesOf(standing).front(), graph[event].name});
            } else if (seen.emplace(next, *after).second) {
                std::get<2>(queue.emplace_back(next, *after, trace)).push_back(event);
            }
            if (!after && !found.forbidden) {
                found.forbidden.emplace(trace).push_back(event);
            }
        }
    }
    namer.nameTheRest();
    return found;
}

}  // namespace gadgetry
