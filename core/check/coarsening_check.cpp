#include "core/check/coarsening_check.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/flood.hpp"
#include "core/base/result.hpp"

namespace gadgetry {
namespace {

using PartStates = std::vector<LocalState>;
/// By part: its state before and after.
using PartChanges = std::map<RegionId, std::pair<LocalState, LocalState>>;

/// Every play of one group, in which an event needs only the roles of the group's own parts.
class GroupPlays {
public:
    struct Arrival {
        PartStates from;
        JointEventId event;
    };

    GroupPlays(const Automata& automata, const std::vector<RegionId>& group, Budget& budget)
        : automata_(automata), group_(group) {
        for (const RegionId part : group) {
            start.push_back(automata.parts[part.value].start);
        }
        std::vector<std::pair<JointEventId, std::vector<Automata::Role>>> events = ownRoles();
        arrivals[start];
        Flood<PartStates> flood = {start};
        for (const PartStates& from : flood) {
            spendOrRefuse(budget);
            for (const auto& [event, roles] : events) {
                const auto canPlay = [&](const Automata::Role& role) {
                    return from[role.part.value] == role.steps.front().first;
                };
                if (!std::ranges::all_of(roles, canPlay)) {
                    continue;
                }
                PartStates to = from;
                for (const Automata::Role& role : roles) {
                    to[role.part.value] = role.steps.front().second;
                }
                if (!arrivals.contains(to)) {
                    flood.add(to);
                }
                arrivals[to].push_back({from, event});
            }
        }
    }

    bool isGoal(const PartStates& states) const {
        for (std::size_t place = 0; place < group_.size(); ++place) {
            if (!automata_.parts[group_[place].value].isGoal[states[place].value]) {
                return false;
            }
        }
        return true;
    }

    std::set<PartStates> hopeful() const {
        std::set<PartStates> found;
        Flood<PartStates> flood;
        for (const auto& [states, ways] : arrivals) {
            if (isGoal(states)) {
                found.insert(states);
                flood.add(states);
            }
        }
        for (const PartStates& states : flood) {
            for (const Arrival& arrival : arrivals.at(states)) {
                if (found.insert(arrival.from).second) {
                    flood.add(arrival.from);
                }
            }
        }
        return found;
    }

    PartStates start;
    std::map<PartStates, std::vector<Arrival>> arrivals;

private:
    /// Each part goes by its place in the group.
    std::vector<std::pair<JointEventId, std::vector<Automata::Role>>> ownRoles() const {
        std::vector<std::pair<JointEventId, std::vector<Automata::Role>>> events;
        for (JointEventId event; event.value < countOf(automata_.events); ++event.value) {
            std::vector<Automata::Role> own;
            for (const Automata::Role& role : automata_.events[event.value]) {
                if (const auto found = std::ranges::find(group_, role.part);
                    found != group_.end()) {
                    own.push_back({RegionId(static_cast<int>(found - group_.begin())), role.steps});
                }
            }
            if (!own.empty()) {
                events.emplace_back(event, std::move(own));
            }
        }
        return events;
    }

    const Automata& automata_;
    const std::vector<RegionId>& group_;
};

void requireFitting(const Automata& automata, const Coarsening& coarsening) {
    bool fits = std::ranges::equal(coarsening.coarse, automata.parts,
                                   [](const PartStates& coarse, const Automata::Part& part) {
                                       return coarse.size() == part.isGoal.size();
                                   });
    for (const std::vector<RegionId>& group : coarsening.groups) {
        const std::set<RegionId> parts(group.begin(), group.end());
        fits = fits && !parts.empty() && parts.size() == group.size() &&
               parts.begin()->value >= 0 && parts.rbegin()->value < countOf(automata.parts);
    }
    if (!fits) {
        refuse(msg("check", "The proof is of another board."));
    }
}

class PlainCoarsener {
public:
    PlainCoarsener(const Automata& automata, const Coarsening& coarsening)
        : automata_(automata), coarse_(coarsening.coarse) {
        for (const std::vector<Automata::Role>& event : automata.events) {
            PartChanges changes;
            for (const Automata::Role& role : event) {
                const LocalState from = coarse_[role.part.value][role.steps.front().first.value];
                const LocalState to = coarse_[role.part.value][role.steps.front().second.value];
                if (from != to) {
                    changes[role.part] = {from, to};
                }
            }
            newEvents_.push_back(numbers_.try_emplace(changes, countOf(numbers_)).first->second);
        }
        result.events.resize(numbers_.size());
    }

    void addGroup(const std::vector<RegionId>& group, Budget& budget) {
        const GroupPlays plays(automata_, group, budget);
        const std::set<PartStates> hopeful = plays.hopeful();
        const auto coarseOf = [&](PartStates states) {
            for (std::size_t place = 0; place < group.size(); ++place) {
                states[place] = coarse_[group[place].value][states[place].value];
            }
            return states;
        };
        std::set<PartStates> kept = {coarseOf(plays.start)};
        std::ranges::transform(hopeful, std::inserter(kept, kept.end()), coarseOf);
        const std::vector<PartStates> inOrder(kept.begin(), kept.end());
        const auto numberOf = [&](const PartStates& states) {
            const auto found = std::ranges::lower_bound(inOrder, coarseOf(states));
            return LocalState(static_cast<int>(found - inOrder.begin()));
        };

        Automata::Part part{std::vector<bool>(kept.size()), numberOf(plays.start)};
        std::map<JointEventId, std::set<std::pair<LocalState, LocalState>>> steps;
        for (const PartStates& to : hopeful) {
            if (plays.isGoal(to)) {
                part.isGoal[numberOf(to).value] = true;
            }
            for (const GroupPlays::Arrival& arrival : plays.arrivals.at(to)) {
                steps[newEvents_[arrival.event.value]].emplace(numberOf(arrival.from),
                                                               numberOf(to));
            }
        }
        for (const auto& [changes, event] : numbers_) {
            if (std::ranges::any_of(group, [&](RegionId own) { return changes.contains(own); })) {
                result.events[event.value].push_back(
                    {RegionId(countOf(result.parts)), {steps[event].begin(), steps[event].end()}});
            }
        }
        result.parts.push_back(std::move(part));
    }

    Automata result;

private:
    const Automata& automata_;
    const std::vector<PartStates>& coarse_;
    std::map<PartChanges, JointEventId> numbers_;
    std::vector<JointEventId> newEvents_;
};

}  // namespace

Automata plainlyCoarsened(const Automata& automata, const Coarsening& coarsening, Budget& budget) {
    requireFitting(automata, coarsening);
    PlainCoarsener coarsener(automata, coarsening);
    for (const std::vector<RegionId>& group : coarsening.groups) {
        coarsener.addGroup(group, budget);
    }
    return std::move(coarsener.result);
}

}  // namespace gadgetry
