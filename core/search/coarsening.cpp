#include "core/search/coarsening.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/search/behaviour_classes.hpp"

namespace gadgetry {
namespace {

/// A state for each part of a group.
using GroupState = std::vector<LocalState>;

class Coarsener {
public:
    Coarsener(const Automata& automata, const Coarsening& coarsening)
        : automata_(automata), coarsening_(coarsening), eventsAt_(automata.parts.size()) {
        std::map<std::map<RegionId, std::pair<LocalState, LocalState>>, JointEventId> labels;
        for (JointEventId event; event.value < countOf(automata.events); ++event.value) {
            std::map<RegionId, std::pair<LocalState, LocalState>> changes;
            for (const Automata::Role& role : automata.events[event.value]) {
                eventsAt_[role.part.value].push_back(event);
                const std::vector<LocalState>& coarse = coarsening.coarse[role.part.value];
                const auto [from, to] = role.steps.front();
                if (coarse[from.value] != coarse[to.value]) {
                    changes[role.part] = {coarse[from.value], coarse[to.value]};
                }
            }
            labels_.push_back(labels.try_emplace(changes, countOf(labels)).first->second);
        }
        result_.events.resize(labels.size());
        labelsAt_.resize(automata.parts.size());
        for (const auto& [changes, label] : labels) {
            for (const auto& [part, change] : changes) {
                labelsAt_[part.value].push_back(label);
            }
        }
    }

    bool addGroup(const std::vector<RegionId>& group, Budget& budget) {
        std::vector<GroupState> states;
        const std::optional<RegionBehaviour> exact = explore(group, states, budget);
        if (!exact) {
            return false;
        }
        const std::vector<LocalState> hopes = hopesOf(*exact);
        std::map<GroupState, LocalState> numbers;
        for (std::size_t index = 0; index < states.size(); ++index) {
            for (std::size_t place = 0; place < group.size(); ++place) {
                LocalState& state = states[index][place];
                state = coarsening_.coarse[group[place].value][state.value];
            }
            if (index == 0 || hopes[index] != RegionProof::hopeless) {
                numbers.try_emplace(states[index]);
            }
        }
        int count = 0;
        for (auto& [state, number] : numbers) {
            number = LocalState(count++);
        }
        std::vector<LocalState> classes = hopes;
        for (std::size_t index = 0; index < states.size(); ++index) {
            if (index == 0 || hopes[index] != RegionProof::hopeless) {
                classes[index] = numbers.at(states[index]);
            }
        }
        addPart(group, quotientOf(*exact, classes), classes.front());
        return true;
    }

    Automata take() { return std::move(result_); }

private:
    std::optional<GroupState> after(const std::vector<RegionId>& group, GroupState state,
                                    JointEventId event) const {
        for (const Automata::Role& role : automata_.events[event.value]) {
            const auto place = std::ranges::find(group, role.part) - group.begin();
            const auto [from, to] = role.steps.front();
            if (place < std::ssize(group) && std::exchange(state[place], to) != from) {
                return std::nullopt;
            }
        }
        return state;
    }

    /// Its steps are named by the new events.
    std::optional<RegionBehaviour> explore(const std::vector<RegionId>& group,
                                           std::vector<GroupState>& states, Budget& budget) const {
        constexpr std::size_t mostStates = 50'000;
        std::set<JointEventId> events;
        states.emplace_back();
        for (const RegionId part : group) {
            events.insert(eventsAt_[part.value].begin(), eventsAt_[part.value].end());
            states.front().push_back(automata_.parts[part.value].start);
        }
        std::map<GroupState, LocalState> numbers = {{states.front(), {}}};
        RegionBehaviour behaviour;
        for (std::size_t index = 0; index < states.size(); ++index) {
            spendOrRefuse(budget);
            if (states.size() > mostStates) {
                return std::nullopt;
            }
            bool isGoal = true;
            for (std::size_t place = 0; place < group.size(); ++place) {
                isGoal = isGoal &&
                         automata_.parts[group[place].value].isGoal[states[index][place].value];
            }
            behaviour.isGoal.push_back(isGoal);
            behaviour.steps.emplace_back();
            for (const JointEventId event : events) {
                const std::optional<GroupState> next = after(group, states[index], event);
                if (!next) {
                    continue;
                }
                const auto [entry, isNew] = numbers.try_emplace(*next, countOf(states));
                if (isNew) {
                    states.push_back(*next);
                }
                behaviour.steps.back().push_back({labels_[event.value], entry->second});
            }
        }
        return behaviour;
    }

    void addPart(const std::vector<RegionId>& group, const RegionBehaviour& behaviour,
                 LocalState start) {
        std::map<JointEventId, Automata::Role> roles;
        for (const RegionId part : group) {
            for (const JointEventId label : labelsAt_[part.value]) {
                roles[label].part = RegionId(countOf(result_.parts));
            }
        }
        for (LocalState from; from.value < countOf(behaviour.steps); ++from.value) {
            for (const RegionBehaviour::Step& step : behaviour.steps[from.value]) {
                if (const auto role = roles.find(step.event); role != roles.end()) {
                    role->second.steps.emplace_back(from, step.to);
                }
            }
        }
        for (auto& [label, role] : roles) {
            result_.events[label.value].push_back(std::move(role));
        }
        result_.parts.push_back({behaviour.isGoal, start});
    }

    const Automata& automata_;
    const Coarsening& coarsening_;
    /// The new event for each old one.
    std::vector<JointEventId> labels_;
    /// By old part: its old events, and the new ones that change it.
    std::vector<std::vector<JointEventId>> eventsAt_;
    std::vector<std::vector<JointEventId>> labelsAt_;
    Automata result_;
};

}  // namespace

std::optional<Automata> coarsened(const Automata& automata, const Coarsening& coarsening,
                                  Budget& budget) {
    Coarsener coarsener(automata, coarsening);
    for (const std::vector<RegionId>& group : coarsening.groups) {
        if (!coarsener.addGroup(group, budget)) {
            return std::nullopt;
        }
    }
    return coarsener.take();
}

}  // namespace gadgetry
