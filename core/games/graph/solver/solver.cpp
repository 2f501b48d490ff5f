#include <map>

#include "core/base/interruption.hpp"
#include "core/games/graph/rules/rules.hpp"
#include "core/logic/sat.hpp"

namespace gadgetry::hamilton {
namespace {

/// Asks a SAT solver for one arc into and out of each node, and forbids each short cycle that it
/// answers with, until one cycle covers the graph or none can.
class CycleSearch {
public:
    CycleSearch(const HamiltonRules& rules, Budget& budget) : rules_(rules), sat_(budget) {
        std::vector<Clause> in(rules.nodeCount());
        std::vector<Clause> out(rules.nodeCount());
        std::map<ElementId, Clause> ways;
        for (int id = 0; id < countOf(rules.arcs()); ++id) {
            interruptionPoint();
            const Arc& arc = rules.arcs()[id];
            used_.push_back(sat_.fresh());

            out[arc.from].push_back(used_.back());
            in[arc.to].push_back(used_.back());
            ways[arc.edge].push_back(used_.back());
        }
        for (int node = 0; node < rules.nodeCount(); ++node) {
            exactlyOne(in[node]);
            exactlyOne(out[node]);
        }
        for (const Arc& arc : rules.arcs()) {
            const Clause& both = ways[arc.edge];
            if (both.size() == 2) {
                sat_.add({!both[0], !both[1]});
            }
            if (arc.isLong) {
                sat_.add(both);
            }
        }
        for (const ArcId id : rules.initial().walk) {
            sat_.add({used_[id.value]});
        }
    }

    SatAnswer run() {
        SatAnswer answer = sat_.solve();
        while (answer == SatAnswer::Satisfiable && forbidShortCycles()) {
            answer = sat_.solve();
        }
        return answer;
    }

    ArcId chosenFrom(int node) const { return chosen_[node]; }

private:
    void exactlyOne(const Clause& literals) {
        sat_.add(literals);
        Literal earlier = sat_.fresh();
        for (const Literal literal : literals) {
            const Literal soFar = sat_.fresh();
            sat_.add({!earlier, !literal});
            sat_.add({!earlier, soFar});
            sat_.add({!literal, soFar});
            earlier = soFar;
        }
    }

    bool forbidShortCycles() {
        chosen_.resize(rules_.nodeCount());
        for (int id = 0; id < countOf(used_); ++id) {
            if (sat_.holds(used_[id])) {
                chosen_[rules_.arcs()[id].from] = ArcId(id);
            }
        }
        std::vector<int> cycleOf(rules_.nodeCount(), -1);
        int cycles = 0;
        for (int first = 0; first < rules_.nodeCount(); ++first) {
            if (cycleOf[first] >= 0) {
                continue;
            }
            for (int node = first; cycleOf[node] < 0; node = rules_.arc(chosen_[node]).to) {
                cycleOf[node] = cycles;
            }
            ++cycles;
        }
        if (cycles == 1) {
            return false;
        }
        std::vector<Clause> exits(cycles);
        std::vector<Clause> entries(cycles);
        for (int id = 0; id < countOf(used_); ++id) {
            const Arc& arc = rules_.arcs()[id];
            if (cycleOf[arc.from] == cycleOf[arc.to]) {
                continue;
            }
            exits[cycleOf[arc.from]].push_back(used_[id]);
            entries[cycleOf[arc.to]].push_back(used_[id]);
        }
        for (int cycle = 0; cycle < cycles; ++cycle) {
            sat_.add(exits[cycle]);
            sat_.add(entries[cycle]);
        }
        return true;
    }

    const HamiltonRules& rules_;
    SatSolver sat_;
    std::vector<Literal> used_;

    std::vector<ArcId> chosen_;
};

}  // namespace

Verdict HamiltonRules::solve(SolveOptions options, Budget& budget) const {
    Verdict none{
        .outcome = Outcome::SecondWins,
        .basis = msg("engine", "A SAT solver showed that no choice of edges makes such a cycle.")};
    if (nodeCount() == 0) {
        return {.outcome = Outcome::SecondWins,
                .basis = msg("hamilton", "A graph without nodes has no cycle.")};
    }
    CycleSearch cycle(*this, budget);
    const SatAnswer answer = cycle.run();
    if (answer != SatAnswer::Satisfiable) {
        return answer == SatAnswer::Unsatisfiable ? none : Verdict();
    }

    Verdict found{.outcome = Outcome::FirstWins,
                  .basis = msg("engine", "The search found a solution."),
                  .optimal = true};
    int node = position(initial_);
    for (int walked = countOf(initial_.walk); walked < nodeCount(); ++walked) {
        node = arc(cycle.chosenFrom(node)).to;
        found.line.push_back(names_[node]);
    }
    found.cost = countOf(found.line);
    if (options.certificate) {
        found.certificate = Solution{found.line};
    }
    return found;
}

}  // namespace gadgetry::hamilton
