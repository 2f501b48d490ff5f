#include "core/search/composition.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <unordered_map>

#include "core/base/flood.hpp"

namespace gadgetry {
namespace {

std::int64_t pairKey(LocalState left, LocalState right) {
    return std::int64_t{left.value} << 32 | right.value;
}

}  // namespace

Composition::Composition(const Automata& automata) : partCount_(countOf(automata.parts)) {
    for (const Automata::Part& part : automata.parts) {
        Region& region = regions_.emplace_back(Region{{{}, part.isGoal}, part.start});
        region.behaviour.steps.resize(part.isGoal.size());
    }
    for (JointEventId event; event.value < countOf(automata.events); ++event.value) {
        roleCounts_.push_back(countOf(automata.events[event.value]));
        for (const Automata::Role& role : automata.events[event.value]) {
            Region& region = regions_[role.part.value];
            region.open[event] = roleCounts_.back() - 1;
            for (const auto& [from, to] : role.steps) {
                region.behaviour.steps[from.value].push_back({event, to});
            }
        }
    }
}

std::optional<Composition> Composition::of(const Automata& automata, Budget& budget) {
    // An unlucky order is given up early, for another with more room.
    constexpr int fewestPairs = 50'000;
    constexpr int mostPairs = 2'000'000;
    for (int room = fewestPairs; room <= mostPairs; room *= 2) {
        Composition composition(automata);
        bool fits = true;
        for (const auto& [left, right] : narrowJoinOrder(automata, room, budget)) {
            if (fits && composition.isSolvable()) {
                fits = composition.join(left, right, room, budget);
            }
        }
        if (fits) {
            return composition;
        }
    }
    return std::nullopt;
}

std::vector<Composition::JointStep> Composition::stepsFrom(const RegionProof::Union& halves,
                                                           LocalState left,
                                                           LocalState right) const {
    const Region& one = regions_[halves.left.value];
    const Region& other = regions_[halves.right.value];
    const std::vector<RegionBehaviour::Step>& answers = other.behaviour.steps[right.value];
    std::vector<JointStep> steps;
    for (const RegionBehaviour::Step& step : one.behaviour.steps[left.value]) {
        if (!other.open.contains(step.event)) {
            steps.push_back({step.event, step.to, right, true, false});
            continue;
        }
        for (const RegionBehaviour::Step& answer :
             std::ranges::equal_range(answers, step.event, {}, &RegionBehaviour::Step::event)) {
            steps.push_back({step.event, step.to, answer.to, true, true});
        }
    }
    for (const RegionBehaviour::Step& step : answers) {
        if (!one.open.contains(step.event)) {
            steps.push_back({step.event, left, step.to, false, true});
        }
    }
    return steps;
}

bool Composition::join(RegionId left, RegionId right, int mostPairs, Budget& budget) {
    const Region& one = regions_[left.value];
    const Region& other = regions_[right.value];
    Region joint{.open = one.open, .halves = {left, right, {{one.start, other.start, {}}}}};
    for (const auto& [event, outside] : other.open) {
        const int inside = roleCounts_[event.value] - outside;
        joint.open.try_emplace(event, roleCounts_[event.value]).first->second -= inside;
    }
    std::erase_if(joint.open, [](const auto& entry) { return entry.second == 0; });

    std::vector<RegionProof::Pair>& pairs = joint.halves.pairs;
    std::unordered_map<std::int64_t, LocalState> numbers = {{pairKey(one.start, other.start), {}}};
    RegionBehaviour product;
    for (std::size_t next = 0; next < pairs.size(); ++next) {
        spendOrRefuse(budget);
        const RegionProof::Pair from = pairs[next];
        product.isGoal.push_back(one.behaviour.isGoal[from.left.value] &&
                                 other.behaviour.isGoal[from.right.value]);
        std::vector<RegionBehaviour::Step>& steps = product.steps.emplace_back();
        for (const JointStep& step : stepsFrom(joint.halves, from.left, from.right)) {
            const auto [entry, isNew] =
                numbers.try_emplace(pairKey(step.left, step.right), countOf(pairs));
            if (isNew) {
                pairs.push_back({step.left, step.right, {}});
            }
            steps.push_back({joint.open.contains(step.event) ? step.event : RegionBehaviour::unseen,
                             entry->second});
        }
        if (countOf(pairs) > mostPairs) {
            return false;
        }
    }

    const std::vector<LocalState> classes = classesOf(product, budget);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        pairs[index].joint = classes[index];
    }
    joint.behaviour = quotientOf(product, classes);
    joint.start = classes.front();
    regions_.push_back(std::move(joint));
    return true;
}

RegionProof Composition::proof() const {
    RegionProof proof;
    for (auto region = regions_.begin() + partCount_; region != regions_.end(); ++region) {
        proof.unions.push_back(region->halves);
    }
    return proof;
}

/// Turns the steps of classes back into events. It follows which pair each union is really in.
class Composition::Player {
public:
    Player(const Composition& composition, Budget& budget)
        : composition_(composition),
          budget_(budget),
          now_(composition.regions_.size()),
          numbers_(now_.size()) {}

    std::vector<JointEventId> takeEvents() { return std::move(events_); }

    void finish(RegionId id) {
        if (id.value < composition_.partCount_) {
            return;
        }
        const RegionProof::Union& halves = regionOf(id).halves;
        walk(id, [&](const RegionProof::Pair& pair) {
            return regionOf(halves.left).behaviour.isGoal[pair.left.value] &&
                   regionOf(halves.right).behaviour.isGoal[pair.right.value];
        });
        finish(halves.left);
        finish(halves.right);
    }

private:
    using Test = std::function<bool(const RegionProof::Pair&)>;

    const Region& regionOf(RegionId id) const { return composition_.regions_[id.value]; }

    int numberOf(RegionId id, const JointStep& step) {
        std::unordered_map<std::int64_t, int>& numbers = numbers_[id.value];
        const std::vector<RegionProof::Pair>& pairs = regionOf(id).halves.pairs;
        for (int index = countOf(numbers); index < countOf(pairs); ++index) {
            numbers[pairKey(pairs[index].left, pairs[index].right)] = index;
        }
        return numbers.at(pairKey(step.left, step.right));
    }

    /// Does all that must come before the event. The union in which it ends up unseen then lists
    /// it.
    void prepare(RegionId id, JointEventId event, LocalState to) {
        if (id.value < composition_.partCount_) {
            return;
        }
        const Region& region = regionOf(id);
        JointStep last;
        walk(id, [&](const RegionProof::Pair& pair) {
            for (const JointStep& step :
                 composition_.stepsFrom(region.halves, pair.left, pair.right)) {
                const JointEventId seen =
                    region.open.contains(step.event) ? step.event : RegionBehaviour::unseen;
                if (seen == event && region.halves.pairs[numberOf(id, step)].joint == to) {
                    last = step;
                    return true;
                }
            }
            return false;
        });
        make(id, last);
    }

    void make(RegionId id, const JointStep& step) {
        const Region& region = regionOf(id);
        if (step.movesLeft) {
            prepare(region.halves.left, step.event, step.left);
        }
        if (step.movesRight) {
            prepare(region.halves.right, step.event, step.right);
        }
        if (step.event != RegionBehaviour::unseen && !region.open.contains(step.event)) {
            interruptibleAppend(events_, step.event);
        }
        now_[id.value] = numberOf(id, step);
    }

    /// The fewest unseen steps within the present class, to a pair that passes the test.
    void walk(RegionId id, const Test& test) {
        const Region& region = regionOf(id);
        const std::vector<RegionProof::Pair>& pairs = region.halves.pairs;
        const int first = now_[id.value];
        std::unordered_map<int, std::pair<int, JointStep>> arrivals = {{first, {}}};
        Flood<int> flood = {first};
        int last = first;
        for (const int index : flood) {
            spendOrRefuse(budget_, 0);
            last = index;
            if (test(pairs[index])) {
                break;
            }
            for (const JointStep& step :
                 composition_.stepsFrom(region.halves, pairs[index].left, pairs[index].right)) {
                const int next = numberOf(id, step);
                if (!region.open.contains(step.event) && mayEnter(id, pairs[next], pairs[first]) &&
                    arrivals.try_emplace(next, index, step).second) {
                    flood.add(next);
                }
            }
        }
        std::vector<JointStep> steps;
        for (; last != first; last = arrivals[last].first) {
            steps.push_back(arrivals[last].second);
        }
        for (const JointStep& step : std::views::reverse(steps)) {
            make(id, step);
        }
    }

    /// Nobody relies on the class of the whole.
    bool mayEnter(RegionId id, const RegionProof::Pair& pair,
                  const RegionProof::Pair& first) const {
        return pair.joint == first.joint || id.value + 1 == countOf(now_);
    }

    const Composition& composition_;
    Budget& budget_;
    /// Both by region.
    std::vector<int> now_;
    std::vector<std::unordered_map<std::int64_t, int>> numbers_;
    std::vector<JointEventId> events_;
};

std::vector<JointEventId> Composition::solution(Budget& budget) const {
    Player player(*this, budget);
    player.finish(RegionId(countOf(regions_) - 1));
    return player.takeEvents();
}

}  // namespace gadgetry
