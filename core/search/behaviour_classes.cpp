#include "core/search/behaviour_classes.hpp"

#include <algorithm>
#include <unordered_map>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include "core/base/flood.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry {
namespace {

using BehaviourStep = RegionBehaviour::Step;

std::vector<LocalState> unseenComponentsOf(const RegionBehaviour& behaviour) {
    boost::adjacency_list<> graph(behaviour.steps.size());
    for (int from = 0; from < countOf(behaviour.steps); ++from) {
        for (const BehaviourStep& step : behaviour.steps[from]) {
            if (step.event == RegionBehaviour::unseen) {
                boost::add_edge(from, step.to.value, graph);
            }
        }
    }
    std::vector<int> components(behaviour.steps.size());
    boost::strong_components(graph, components.data());
    return {components.begin(), components.end()};
}

/// Splits each class by the classes that its states' steps lead to. Returns how many there are.
int splitClasses(const RegionBehaviour& behaviour, std::vector<LocalState>& classes) {
    std::unordered_map<Key, LocalState> known;
    std::vector<LocalState> finer = classes;
    std::vector<BehaviourStep> steps;
    for (std::size_t state = 0; state < classes.size(); ++state) {
        if (classes[state] == RegionProof::hopeless) {
            continue;
        }
        interruptionPoint();
        steps.clear();
        for (const BehaviourStep& step : behaviour.steps[state]) {
            if (classes[step.to.value] != RegionProof::hopeless) {
                steps.push_back({step.event, classes[step.to.value]});
            }
        }
        std::ranges::sort(steps);
        steps.erase(std::ranges::unique(steps).begin(), steps.end());
        Key key(1, behaviour.isGoal[state] ? 'g' : '-');
        for (const BehaviourStep& step : steps) {
            appendToKey(key, step.event.value);
            appendToKey(key, step.to.value);
        }
        finer[state] = known.try_emplace(std::move(key), countOf(known)).first->second;
    }
    classes = std::move(finer);
    return countOf(known);
}

}  // namespace

std::vector<LocalState> hopesOf(const RegionBehaviour& behaviour) {
    std::vector<std::vector<LocalState>> earlier(behaviour.steps.size());
    std::vector<LocalState> hopes(behaviour.steps.size(), RegionProof::hopeless);
    Flood<LocalState> flood;
    for (LocalState from; from.value < countOf(hopes); ++from.value) {
        for (const BehaviourStep& step : behaviour.steps[from.value]) {
            earlier[step.to.value].push_back(from);
        }
        if (behaviour.isGoal[from.value]) {
            hopes[from.value] = LocalState(0);
            flood.add(from);
        }
    }
    for (const LocalState state : flood) {
        for (const LocalState before : earlier[state.value]) {
            if (hopes[before.value] == RegionProof::hopeless) {
                hopes[before.value] = LocalState(0);
                flood.add(before);
            }
        }
    }
    return hopes;
}

std::vector<LocalState> classesOf(const RegionBehaviour& behaviour, Budget& budget) {
    std::vector<LocalState> components = unseenComponentsOf(behaviour);
    const RegionBehaviour condensed = quotientOf(behaviour, components);
    std::vector<LocalState> classes = hopesOf(condensed);
    for (int before = -1, count = 0; count != before;) {
        spendOrRefuse(budget, 0);
        before = std::exchange(count, splitClasses(condensed, classes));
    }
    for (LocalState& component : components) {
        component = classes[component.value];
    }
    return components;
}

RegionBehaviour quotientOf(const RegionBehaviour& behaviour,
                           const std::vector<LocalState>& classes) {
    const int count = std::ranges::max(classes).value + 1;
    RegionBehaviour quotient{std::vector<std::vector<BehaviourStep>>(count),
                             std::vector<bool>(count)};
    for (std::size_t state = 0; state < classes.size(); ++state) {
        const LocalState from = classes[state];
        if (from == RegionProof::hopeless) {
            continue;
        }
        if (behaviour.isGoal[state]) {
            quotient.isGoal[from.value] = true;
        }
        for (const BehaviourStep& step : behaviour.steps[state]) {
            const LocalState to = classes[step.to.value];
            const bool isIdle = to == from && step.event == RegionBehaviour::unseen;
            if (to != RegionProof::hopeless && !isIdle) {
                quotient.steps[from.value].push_back({step.event, to});
            }
        }
    }
    for (std::vector<BehaviourStep>& steps : quotient.steps) {
        interruptionPoint();
        std::ranges::sort(steps);
        steps.erase(std::ranges::unique(steps).begin(), steps.end());
        steps.shrink_to_fit();
    }
    return quotient;
}

}  // namespace gadgetry
