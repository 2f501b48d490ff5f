#include "core/check/region_check.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "core/check/number_text.hpp"

namespace gadgetry {
namespace {

/// An event that only the region itself has a part in.
constexpr JointEventId privateEvent{-1};

struct CheckedRegion {
    struct State {
        bool isGoal = false;
        std::set<std::pair<JointEventId, LocalState>> steps = {};
    };

    std::vector<State> states = {};
    LocalState start = {};
    /// For each event that is not private yet, the roles that lie inside.
    std::map<JointEventId, int> roles = {};
};

class UnionCheck {
public:
    UnionCheck(const Automata& automata, CheckedRegion left, CheckedRegion right)
        : left_(std::move(left)), right_(std::move(right)), joint_{.roles = left_.roles} {
        for (const auto& [event, roles] : right_.roles) {
            joint_.roles[event] += roles;
        }
        std::erase_if(joint_.roles, [&](const auto& entry) {
            return entry.second == countOf(automata.events[entry.first.value]);
        });
    }

    CheckedRegion run(const std::vector<RegionProof::Pair>& pairs, Budget& budget) {
        for (const RegionProof::Pair& pair : pairs) {
            const bool fits = pair.left.value >= 0 && pair.left.value < countOf(left_.states) &&
                              pair.right.value >= 0 && pair.right.value < countOf(right_.states) &&
                              pair.joint >= RegionProof::hopeless &&
                              pair.joint.value < countOf(pairs);
            if (!fits || !classes_.emplace(keyOf(pair.left, pair.right), pair.joint).second) {
                refuse(msg("check", "It lists a state that does not exist, or one twice."));
            }
            joint_.states.resize(std::max(countOf(joint_.states), pair.joint.value + 1));
        }
        joint_.start = classOf(left_.start, right_.start);
        for (const RegionProof::Pair& pair : pairs) {
            spendOrRefuse(budget);
            follow(pair);
        }
        return std::move(joint_);
    }

private:
    static std::int64_t keyOf(LocalState left, LocalState right) {
        return std::int64_t{left.value} << 32 | right.value;
    }

    LocalState classOf(LocalState left, LocalState right) const {
        const auto listed = classes_.find(keyOf(left, right));
        if (listed == classes_.end()) {
            refuse(msg("check", "Play reaches a state that it does not list."));
        }
        return listed->second;
    }

    void follow(const RegionProof::Pair& pair) {
        const CheckedRegion::State& left = left_.states[pair.left.value];
        const CheckedRegion::State& right = right_.states[pair.right.value];
        if (left.isGoal && right.isGoal) {
            hopefulState(pair.joint).isGoal = true;
        }
        for (const auto& [event, to] : left.steps) {
            if (!right_.roles.contains(event)) {
                addStep(pair.joint, event, classOf(to, pair.right));
            }
        }
        for (const auto& [event, to] : right.steps) {
            if (!left_.roles.contains(event)) {
                addStep(pair.joint, event, classOf(pair.left, to));
                continue;
            }
            for (auto step = left.steps.lower_bound({event, {}});
                 step != left.steps.end() && step->first == event; ++step) {
                addStep(pair.joint, event, classOf(step->second, to));
            }
        }
    }

    CheckedRegion::State& hopefulState(LocalState state) {
        if (state == RegionProof::hopeless) {
            refuse(msg("check", "It calls a state hopeless that is not."));
        }
        return joint_.states[state.value];
    }

    void addStep(LocalState from, JointEventId event, LocalState to) {
        const bool isPrivate = !joint_.roles.contains(event);
        if (to != RegionProof::hopeless && !(isPrivate && to == from)) {
            hopefulState(from).steps.emplace(isPrivate ? privateEvent : event, to);
        }
    }

    CheckedRegion left_;
    CheckedRegion right_;
    CheckedRegion joint_;
    std::unordered_map<std::int64_t, LocalState> classes_;
};

std::map<RegionId, CheckedRegion> checkedPartsOf(const Automata& automata) {
    std::map<RegionId, CheckedRegion> regions;
    for (const Automata::Part& part : automata.parts) {
        CheckedRegion region{.start = part.start};
        for (const bool isGoal : part.isGoal) {
            region.states.push_back({isGoal});
        }
        regions.emplace(RegionId(countOf(regions)), std::move(region));
    }
    for (JointEventId event; event.value < countOf(automata.events); ++event.value) {
        for (const Automata::Role& role : automata.events[event.value]) {
            CheckedRegion& region = regions.at(role.part);
            region.roles[event] = 1;
            for (const auto& [from, to] : role.steps) {
                region.states[from.value].steps.emplace(event, to);
            }
        }
    }
    return regions;
}

}  // namespace

void checkRegions(const Automata& automata, const RegionProof& proof, Budget& budget) {
    std::map<RegionId, CheckedRegion> unused = checkedPartsOf(automata);
    const auto take = [&](RegionId id) {
        auto entry = unused.extract(id);
        if (entry.empty()) {
            refuse(msg("check", "It joins a region that does not exist, or one twice."));
        }
        return std::move(entry.mapped());
    };
    RegionId next(countOf(automata.parts));
    for (const RegionProof::Union& both : proof.unions) {
        Result<CheckedRegion> joint = guarded([&] {
            CheckedRegion left = take(both.left);
            return UnionCheck(automata, std::move(left), take(both.right)).run(both.pairs, budget);
        });
        if (!joint) {
            refuse(msg("check", "Region %1 of the proof is wrong. %2")
                       .arg(next.value)
                       .arg(joint.error().cause));
        }
        if (joint->start == RegionProof::hopeless) {
            return;
        }
        unused.emplace(next, std::move(*joint));
        ++next.value;
    }
    refuse(msg("check", "The proof ends before any region is hopeless."));
}

RegionProof readRegionProof(const JsonView& object) {
    constexpr int most = std::numeric_limits<int>::max();
    RegionProof proof;
    for (const JsonView& entry : object.at("unions").list()) {
        const std::vector<JsonView> fields = entry.list(3, 3);
        RegionProof::Union both{RegionId(fields[0].integer(0, most)),
                                RegionId(fields[1].integer(0, most))};
        const std::vector<int> numbers = readNumberText(fields[2], 3);
        for (std::size_t at = 0; at < numbers.size(); at += 3) {
            both.pairs.push_back({LocalState(numbers[at]), LocalState(numbers[at + 1]),
                                  LocalState(numbers[at + 2])});
        }
        proof.unions.push_back(std::move(both));
    }
    return proof;
}

void writeRegionProof(const RegionProof& proof, Json& object) {
    object["unions"] = Json::array();
    for (const RegionProof::Union& both : proof.unions) {
        std::vector<int> numbers;
        for (const RegionProof::Pair& pair : both.pairs) {
            numbers.insert(numbers.end(), {pair.left.value, pair.right.value, pair.joint.value});
        }
        object["unions"].push_back({both.left.value, both.right.value, numberText(numbers)});
    }
}

}  // namespace gadgetry
