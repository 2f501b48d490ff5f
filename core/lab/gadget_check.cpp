#include "core/lab/gadget_check.hpp"

#include <deque>

#include "core/base/text.hpp"
#include "core/lab/behaviour.hpp"

namespace gadgetry {

namespace {

using Arcs = std::vector<PlayGraph::Arc>;
using Standing = ContractTracker::Standing;

std::string inWords(const std::string& name, const Readings& shows) {
    std::vector<std::string> readings;
    for (const auto& [port, on] : shows) {
        readings.push_back(port + (on ? " = 1" : " = 0"));
    }
    return eventText(name) + (shows.empty() ? "" : " [" + joined(readings, ", ") + "]");
}

/// Holds one rig against the contract.
class Comparison {
public:
    Comparison(Rig& rig, GadgetReport& report, Budget& budget)
        : rig_(rig),
          report_(report),
          contract_(report.contract.machine),
          budget_(budget),
          graph_(rig, budget),
          tracker_(contract_, graph_) {
        report.states += graph_.size();
    }

    /// On a failure the report says why.
    bool passes() {
        if (!graph_.canFinish()) {
            report_.found = {};
            report_.reason = msg("lab",
                                 "No play does all that the game asks inside this gadget and gets "
                                 "out again, so a level that holds it cannot be solved.");
            return false;
        }
        const Behaviour behaviour = behaviourOf(graph_, budget_);
        const Diagram found = compare(behaviour);
        const bool sound = !findCheat() && !findUnforced();
        if (sound && lack_) {
            reportLack(lack_->first, lack_->second);
        }
        if (!sound || lack_ || report_.found.machine.states.empty()) {
            report_.found = found;
        }
        return sound && !lack_;
    }

private:
    /// A rig state together with the contract's standing, and how play first got there.
    struct Visit {
        RigState state;
        Standing standing;
        int before;
        const PlayGraph::Arc* arc;
    };

    /// Walks behaviour and contract together. It names the states found after the contract's, marks
    /// what each has that the other lacks, and notes the first duty that is not on offer.
    Diagram compare(const Behaviour& behaviour) {
        Diagram found = diagramOf(behaviour);
        std::vector<int> firstTransition = {0};
        for (const auto& row : behaviour) {
            firstTransition.push_back(firstTransition.back() + countOf(row));
        }
        std::set<std::pair<MachineState, Standing>> seen = {{}};
        constexpr std::size_t mostNames = 3;
        std::map<MachineState, int> namesGiven;
        std::map<MachineState, std::set<MachineState>> likenesses;
        std::deque<std::tuple<MachineState, Standing, std::vector<EventId>>> queue = {{}};
        for (; !queue.empty(); queue.pop_front()) {
            spendOrRefuse(budget_, 0);
            const auto& [state, standing, trace] = queue.front();
            std::string& name = found.machine.states[state.value].name;
            const MachineState like = tracker_.statesOf(standing).front();
            std::set<MachineState>& likened = likenesses[state];
            // States of the contract that behave alike are found as one, which bears their names.
            if (likened.size() < mostNames && likened.insert(like).second) {
                const int earlier = namesGiven[like]++;
                name += (name.empty() ? "" : "/") + contract_.states[like.value].name;
                name += earlier == 0 ? "" : " (" + std::to_string(earlier + 1) + ")";
            }
            noteLacks(behaviour[state.value], standing, trace);
            int index = firstTransition[state.value];
            for (const auto& [event, next] : behaviour[state.value]) {
                const std::optional<Standing> after = tracker_.after(standing, event);
                if (!after) {
                    found.faults.insert(index);
                } else if (seen.emplace(next, *after).second) {
                    std::get<2>(queue.emplace_back(next, *after, trace)).push_back(event);
                }
                ++index;
            }
        }
        int unnamed = 0;
        for (Machine::State& state : found.machine.states) {
            state.name = state.name.empty() ? "?" + std::to_string(++unnamed) : state.name;
        }
        return found;
    }

    Diagram diagramOf(const Behaviour& behaviour) const {
        Diagram diagram;
        diagram.machine.states.resize(behaviour.size());
        for (MachineState state; state.value < countOf(behaviour); ++state.value) {
            for (const auto& [event, next] : behaviour[state.value]) {
                diagram.machine.transitions.push_back({.from = state,
                                                       .event = graph_[event].name,
                                                       .to = next,
                                                       .tempo = graph_[event].tempo,
                                                       .phase = graph_[event].phase});
            }
        }
        return diagram;
    }

    void noteLacks(const Behaviour::value_type& offered, Standing standing,
                   const std::vector<EventId>& trace) {
        for (const int duty : tracker_.dutiesIn(standing)) {
            if (std::ranges::any_of(offered, [&](const auto& offer) {
                    return contract_.matches(contract_.transitions[duty], graph_[offer.first]);
                })) {
                continue;
            }
            report_.contract.faults.insert(duty);
            if (!lack_) {
                lack_ = {trace, duty};
            }
        }
    }

    /// Breadth first, so the cheat is a shortest one.
    bool findCheat() {
        std::set<std::pair<RigState, Standing>> seen = {{}};
        visits_ = {{RigState(0), Standing(0), 0, nullptr}};
        for (int index = 0; index < countOf(visits_); ++index) {
            spendOrRefuse(budget_, 0);
            const Visit visit = visits_[index];
            for (const PlayGraph::Arc& arc : graph_.arcsFrom(visit.state)) {
                const std::optional<Standing> after =
                    arc.event ? tracker_.after(visit.standing, *arc.event) : visit.standing;
                if (!after) {
                    Arcs play = playTo(index);
                    const std::string before = traceOf(play);
                    const Message reason = before.empty()
                                               ? msg("lab",
                                                     "A cheat: the gadget allows %1 at the start, "
                                                     "and the contract does not.")
                                               : msg("lab",
                                                     "A cheat: after %2 the gadget allows %1, and "
                                                     "the contract does not.");
                    play.push_back(arc);
                    blame(play, reason.arg(traceOf({arc})).arg(before));
                    return true;
                }
                if (seen.emplace(arc.to, *after).second) {
                    visits_.push_back({arc.to, *after, index, &arc});
                }
                if (arc.event) {
                    pauses_.try_emplace({arc.to, *after}, index, &arc);
                }
            }
        }
        return false;
    }

    /// Every duty with an owner must be forced from each state in which an event has just happened.
    bool findUnforced() {
        pauses_.insert_or_assign({}, std::pair(0, nullptr));
        std::map<int, std::vector<bool>> forced;
        for (const auto& [pause, arrival] : pauses_) {
            for (const int duty : tracker_.dutiesIn(pause.second)) {
                const Machine::Transition& transition = contract_.transitions[duty];
                if (!transition.by || report_.contract.faults.contains(duty)) {
                    continue;
                }
                const Side mover = *transition.by;
                if (!forced.contains(duty)) {
                    forced[duty] = graph_.forcing(mover, [&](const Event& event) {
                        return contract_.matches(transition, event);
                    });
                }
                if (forced[duty][pause.first.value]) {
                    continue;
                }
                Arcs play = playTo(arrival.first);
                if (arrival.second != nullptr) {
                    play.push_back(*arrival.second);
                }
                thwart(play, pause.first, duty, forced[duty]);
                return true;
            }
        }
        return false;
    }

    /// Adds a shortest play in which the owner of a duty never gets to force it, up to another
    /// event.
    void thwart(Arcs play, RigState from, int duty, const std::vector<bool>& forced) {
        const Machine::Transition& transition = contract_.transitions[duty];
        const std::string entry = transition.event.substr(0, transition.event.find('>') + 1);
        const auto isOther = [&](const PlayGraph::Arc& arc) {
            return arc.event && graph_[*arc.event].name.starts_with(entry) &&
                   !contract_.matches(transition, graph_[*arc.event]);
        };
        // The owner plays towards its aim, so that it is the opponent who turns the play away.
        const std::vector<bool> possible = graph_.forcing(
            std::nullopt, [&](const Event& event) { return contract_.matches(transition, event); });
        std::set<RigState> seen = {from};
        for (std::deque<std::pair<RigState, Arcs>> queue = {{from, play}}; !queue.empty();
             queue.pop_front()) {
            const auto& [state, before] = queue.front();
            for (const PlayGraph::Arc& arc : graph_.arcsFrom(state)) {
                if (arc.by == transition.by && possible[state.value] &&
                    (arc.event || !possible[arc.to.value])) {
                    continue;
                }
                if (isOther(arc)) {
                    play = before;
                    play.push_back(arc);
                    queue.resize(1);
                    break;
                }
                if (!arc.event && !forced[arc.to.value] && seen.insert(arc.to).second) {
                    queue.emplace_back(arc.to, before).second.push_back(arc);
                }
            }
        }
        report_.contract.faults.insert(duty);
        const Message reason =
            transition.by == Side::First
                ? msg("lab",
                      "The first player cannot force %1: the opponent can answer as in this play.")
                : msg("lab",
                      "The second player cannot force %1: the opponent can answer as in this "
                      "play.");
        blame(play, reason.arg(dutyInWords(duty)));
    }

    void reportLack(const std::vector<EventId>& trace, int duty) {
        std::set<std::pair<RigState, std::size_t>> seen = {{}};
        visits_ = {{RigState(0), Standing(0), 0, nullptr}};
        std::vector<std::size_t> done = {0};
        int index = 0;
        for (; done[index] < trace.size(); ++index) {
            for (const PlayGraph::Arc& arc : graph_.arcsFrom(visits_[index].state)) {
                const std::size_t next = done[index] + (arc.event ? 1 : 0);
                if ((!arc.event || arc.event == trace[done[index]]) &&
                    seen.emplace(arc.to, next).second) {
                    visits_.push_back({arc.to, {}, index, &arc});
                    done.push_back(next);
                }
            }
        }
        const Arcs play = playTo(index);
        report_.reason =
            (trace.empty()
                 ? msg("lab", "The contract demands %1 at the start, and no play achieves it.")
                 : msg("lab", "The contract demands %1 after %2, and no play achieves it."))
                .arg(dutyInWords(duty))
                .arg(traceOf(play));
        if (!play.empty()) {
            report_.counterexample = realise(play, play.size());
        }
    }

    std::string dutyInWords(int duty) const {
        const Machine::Transition& transition = contract_.transitions[duty];
        return inWords(transition.event, contract_.states[transition.to.value].shows);
    }

    Arcs playTo(int index) const {
        Arcs play;
        for (; visits_[index].arc != nullptr; index = visits_[index].before) {
            play.push_back(*visits_[index].arc);
        }
        std::ranges::reverse(play);
        return play;
    }

    std::string traceOf(const Arcs& play) const {
        std::vector<std::string> events;
        for (const PlayGraph::Arc& arc : play) {
            if (arc.event) {
                events.push_back(inWords(graph_[*arc.event].name, graph_[*arc.event].shows));
            }
        }
        return joined(events, ", ");
    }

    void blame(Arcs play, const Message& reason) {
        const std::size_t brokenAt = play.size();
        const Arcs finish = graph_.finishFrom(play.empty() ? RigState(0) : play.back().to);
        play.insert(play.end(), finish.begin(), finish.end());
        report_.reason = reason;
        report_.counterexample = realise(play, brokenAt);
    }

    Counterexample realise(const Arcs& play, std::size_t brokenAt) {
        std::vector<Key> path = {graph_.keyOf(RigState(0))};
        for (const PlayGraph::Arc& arc : play) {
            path.push_back(graph_.keyOf(arc.to));
        }
        const std::vector<Line> steps = rig_.realise(path);
        Counterexample example{rig_.board(), {}, {}};
        for (std::size_t step = 0; step < play.size(); ++step) {
            example.moves.insert(example.moves.end(), steps[step].begin(), steps[step].end());
            if (const std::optional<EventId> event = play[step].event) {
                example.events[countOf(example.moves)] =
                    inWords(graph_[*event].name, graph_[*event].shows);
            }
            if (step + 1 == brokenAt) {
                example.brokenAt = countOf(example.moves);
            }
        }
        return example;
    }

    Rig& rig_;
    GadgetReport& report_;
    const Machine& contract_;
    Budget& budget_;
    PlayGraph graph_;
    ContractTracker tracker_;
    std::vector<Visit> visits_;
    /// Where play stands just after an event, with the visit and the arc that lead there.
    std::map<std::pair<RigState, Standing>, std::pair<int, const PlayGraph::Arc*>> pauses_;
    /// The events after which a duty is not on offer, and that duty.
    std::optional<std::pair<std::vector<EventId>, int>> lack_;
};

}  // namespace

Machine numbered(Machine machine) {
    for (int state = 0; state < countOf(machine.states); ++state) {
        machine.states[state].name = std::to_string(state);
    }
    return machine;
}

std::optional<Machine> observeGadget(const Workbench& bench, Gadget gadget, Budget& budget) {
    gadget.design.contract = Machine{{{"0"}}, {}};
    gadget.design.checkedUpTo.reset();
    for (Port& port : gadget.design.ports) {
        port.target = Pointing::Either;
    }
    const Result<GadgetReport> report = checkGadget(bench, gadget, budget);
    return report && report->status != CheckStatus::OutOfBudget
               ? std::optional(numbered(report->found.machine))
               : std::nullopt;
}

Result<GadgetReport> checkGadget(const Workbench& bench, const Gadget& gadget, Budget& budget) {
    GadgetReport report;
    const Status checked = guarded([&] {
        for (const Diagnostic& problem : bench.validate(gadget)) {
            if (problem.severity == Severity::Error) {
                refuse(problem.text);
            }
        }
        report.contract.machine = machineOf(gadget.design.contract, bench.interfaceOf(gadget));
        bool passed = true;
        bench.forEachRig(gadget, budget, [&](Rig& rig) {
            passed = Comparison(rig, report, budget).passes();
            if (++report.rigs == 1 || !passed) {
                report.rig = rig.board();
                report.portsInRig = rig.ports();
            }
            return passed;
        });
        if (report.rigs == 0) {
            refuse(msg("lab", "The contract allows none of the targets that the ports are given."));
        }
        report.status = passed ? CheckStatus::Accepted : CheckStatus::Rejected;
        if (passed) {
            report.reason = bench.describeRigs(gadget);
        }
        return Done{};
    });
    if (checked) {
        return report;
    }
    if (budget.reason() == StopReason::None) {
        return checked.error();
    }
    return GadgetReport{.reason = explain(budget.reason()), .contract = {report.contract.machine}};
}

}  // namespace gadgetry
