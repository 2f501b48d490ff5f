#include "core/completion/traces.hpp"

#include <algorithm>
#include <deque>

namespace gadgetry::completion {

namespace {

using StateSet = std::set<MachineState>;

StateSet withHiddenChanges(const Machine& machine, StateSet states) {
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Machine::Transition& transition : machine.transitions) {
            if (transition.event.empty() && states.contains(transition.from)) {
                grew = states.insert(transition.to).second || grew;
            }
        }
    }
    return states;
}

StateSet statesAfter(const Machine& machine, const StateSet& states, const std::string& event) {
    StateSet next;
    for (const Machine::Transition& transition : machine.transitions) {
        if (transition.event == event && states.contains(transition.from)) {
            next.insert(transition.to);
        }
    }
    return withHiddenChanges(machine, next);
}

EventTrace extended(EventTrace trace, const std::string& event) {
    trace.push_back(event);
    return trace;
}

}  // namespace

bool goesByNames(const Machine& contract) {
    return std::ranges::all_of(contract.states,
                               [](const Machine::State& state) { return state.shows.empty(); }) &&
           std::ranges::none_of(contract.transitions, [](const Machine::Transition& transition) {
               return transition.by || transition.tempo || transition.phase;
           });
}

Mismatch mismatchOf(const GadgetReport& report) {
    const Machine& contract = report.contract.machine;
    const Machine& found = report.found.machine;
    Mismatch mismatch;
    if (found.states.empty()) {
        return mismatch;
    }
    using Both = std::pair<MachineState, StateSet>;
    const Both start{MachineState(0), withHiddenChanges(contract, {MachineState(0)})};
    std::set<Both> seen = {start};
    for (std::deque<std::pair<Both, EventTrace>> queue = {{start, {}}}; !queue.empty();
         queue.pop_front()) {
        const auto& [both, trace] = queue.front();
        std::set<std::string> offered;
        for (const Machine::Transition& step : found.transitions) {
            if (step.from != both.first) {
                continue;
            }
            offered.insert(step.event);
            const Both next{step.to, statesAfter(contract, both.second, step.event)};
            if (next.second.empty()) {
                mismatch.forbidden = mismatch.forbidden.value_or(extended(trace, step.event));
            } else if (seen.insert(next).second) {
                queue.emplace_back(next, extended(trace, step.event));
            }
        }
        for (const Machine::Transition& duty : contract.transitions) {
            if (!mismatch.missing && !duty.optional && !duty.event.empty() &&
                both.second.contains(duty.from) && !offered.contains(duty.event)) {
                mismatch.missing = extended(trace, duty.event);
            }
        }
    }
    return mismatch;
}

}  // namespace gadgetry::completion
