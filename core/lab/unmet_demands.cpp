#include "core/lab/unmet_demands.hpp"

#include <deque>

#include "core/lab/state_sets.hpp"

namespace gadgetry {

namespace {

class Offers {
public:
    Offers(const PlayGraph& graph, const Machine& contract, Plays plays, Budget& budget)
        : graph_(graph), contract_(contract), sets_(graph, plays, {}, budget) {}

    StateSets& sets() { return sets_; }

    bool include(MachineState set, int transition) {
        return std::ranges::any_of(sets_.eventsFrom(set), [&](EventId event) {
            return contract_.matches(contract_.transitions[transition], graph_[event]) &&
                   sets_.after(set, event);
        });
    }

    bool includeAfter(const std::vector<EventId>& events, int transition) {
        MachineState set;
        for (const EventId event : events) {
            set = sets_.after(set, event).value_or(set);
        }
        return include(set, transition);
    }

    /// It only explains a failure, so a long one is not looked for.
    std::vector<EventId> detourTo(int transition, MachineState from) {
        constexpr std::size_t mostSets = 30;
        std::set<MachineState> seen = {from};
        std::deque<std::pair<MachineState, std::vector<EventId>>> queue = {{from, {}}};
        for (; !queue.empty(); queue.pop_front()) {
            const auto& [set, detour] = queue.front();
            if (include(set, transition)) {
                return detour;
            }
            for (const EventId event : sets_.eventsFrom(set)) {
                const std::optional<MachineState> next =
                    graph_[event].erasable && seen.size() < mostSets ? sets_.after(set, event)
                                                                     : std::nullopt;
                if (next && seen.insert(*next).second) {
                    queue.emplace_back(*next, detour).second.push_back(event);
                }
            }
        }
        return {};
    }

private:
    const PlayGraph& graph_;
    const Machine& contract_;
    StateSets sets_;
};

}  // namespace

UnmetDemands findUnmetDemands(const PlayGraph& graph, const Machine& contract,
                              ContractTracker& tracker, Budget& budget) {
    using Standing = ContractTracker::Standing;
    UnmetDemands unmet;
    Offers offers(graph, contract, Plays::Resting, budget);
    std::set<std::pair<MachineState, Standing>> seen = {{}};
    std::deque<std::tuple<MachineState, Standing, std::vector<EventId>>> queue = {{}};
    for (; !queue.empty(); queue.pop_front()) {
        spendOrRefuse(budget, 0);
        const auto& [set, standing, trace] = queue.front();
        for (const int duty : tracker.dutiesIn(standing)) {
            if (!offers.include(set, duty) && unmet.transitions.insert(duty).second &&
                !unmet.first) {
                unmet.first = {trace, duty, offers.detourTo(duty, set)};
            }
        }
        for (const EventId event : offers.sets().eventsFrom(set)) {
            const std::optional<Standing> after = tracker.after(standing, event);
            const std::optional<MachineState> next =
                after ? offers.sets().after(set, event) : std::nullopt;
            if (after && next && seen.emplace(*next, *after).second) {
                std::get<2>(queue.emplace_back(*next, *after, trace)).push_back(event);
            }
        }
    }
    if (unmet.first && !graph.isAlwaysAtRest()) {
        unmet.first->isRestless = Offers(graph, contract, Plays::All, budget)
                                      .includeAfter(unmet.first->after, unmet.first->transition);
    }
    return unmet;
}

}  // namespace gadgetry
