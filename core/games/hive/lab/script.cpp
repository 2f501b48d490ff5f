#include "core/games/hive/lab/script.hpp"

#include <algorithm>

namespace gadgetry::hive {
namespace {

constexpr int mostRests = 12;
constexpr int longestTrip = 4;

/// The port that an event enters by, which is empty for an unprompted one, and what follows.
std::pair<std::string, std::string> halvesOf(const std::string& event) {
    const std::size_t arrow = std::min(event.find('>'), event.size());
    const std::string entry = event.substr(0, arrow);
    const std::string end = event.substr(std::min(arrow + 1, event.size()));
    return {entry == end ? "" : entry, end};
}

class ScriptWriter {
public:
    ScriptWriter(const Machine& contract, const Interface& ports)
        : contract_(contract), ports_(ports) {}

    std::optional<Script> write() {
        script_.rests = {{}};
        standings_ = {{}};
        for (int rest = 0; rest < countOf(script_.rests); ++rest) {
            if (rest == mostRests || !addTrips(rest)) {
                return std::nullopt;
            }
        }
        return std::move(script_);
    }

private:
    using Transitions = std::vector<Machine::Transition>;

    struct Standing {
        MachineState state = MachineState(0);
        std::set<std::string> usedEntries = {};
    };

    bool addTrips(int rest) {
        std::map<std::string, Transitions> byEntry;
        for (const Machine::Transition& transition : contract_.transitions) {
            if (transition.from == standings_[rest].state) {
                byEntry[halvesOf(transition.event).first].push_back(transition);
            }
        }
        for (auto& [entry, transitions] : byEntry) {
            const bool demanded = !std::ranges::all_of(transitions, &Machine::Transition::optional);
            if (standings_[rest].usedEntries.contains(entry)) {
                if (demanded) {
                    return false;
                }
                continue;
            }
            if (demanded) {
                std::erase_if(transitions, [](const auto& one) { return one.optional; });
            } else {
                transitions.resize(1);
            }
            if (!addTrip(rest, entry, transitions)) {
                return false;
            }
        }
        return true;
    }

    bool addTrip(int rest, const std::string& entry, const Transitions& transitions) {
        Script::Trip trip{entry, transitions.front().by.value_or(Side::First)};
        if (!entry.empty()) {
            if (!ports_.movers.contains(entry)) {
                return false;
            }
            trip.mover = ports_.movers.at(entry);
            script_.entries.insert(entry);
        }
        for (const Machine::Transition& transition : transitions) {
            const std::string end = halvesOf(transition.event).second;
            Script::Branch branch{transition.event, transition.tempo.value_or(1)};
            if (end == "first" || end == "second") {
                branch.winner = end == "first" ? Side::First : Side::Second;
                if (transitions.size() > 1 || (branch.tempo == 0 && branch.winner != trip.mover)) {
                    return false;
                }
            } else if (branch.tempo > 0 && ports_.movers.contains(end)) {
                branch.exit = end;
                branch.next = addRest(rest, entry, transition);
            } else {
                return false;
            }
            if (branch.tempo < 0 || branch.tempo > longestTrip) {
                return false;
            }
            trip.branches.push_back(std::move(branch));
        }
        script_.rests[rest].trips.push_back(std::move(trip));
        return true;
    }

    int addRest(int before, const std::string& entry, const Machine::Transition& transition) {
        Standing standing{transition.to, standings_[before].usedEntries};
        standing.usedEntries.insert(entry);
        standings_.push_back(std::move(standing));
        Script::Rest rest{script_.rests[before].events};
        rest.events.push_back(transition.event);
        script_.rests.push_back(std::move(rest));
        return countOf(script_.rests) - 1;
    }

    const Machine& contract_;
    const Interface& ports_;
    Script script_;
    /// One for each rest.
    std::vector<Standing> standings_;
};

}  // namespace

std::optional<Script> scriptOf(const Machine& contract, const Interface& ports) {
    return ScriptWriter(contract, ports).write();
}

}  // namespace gadgetry::hive
