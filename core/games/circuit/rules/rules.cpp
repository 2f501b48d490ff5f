#include "core/games/circuit/rules/rules.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/text.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::circuit {

CircuitRules::CircuitRules(const Board& board) : netlist_(board), initial_(netlist_.count()) {
    for (GateId gate; gate.value < netlist_.count(); ++gate.value) {
        if (board.piece(netlist_[gate].node, litPiece) != nullptr) {
            initial_.flip(gate.value);
        }
    }
}

bool CircuitRules::canLight(const State& state, GateId gate) const {
    const Netlist::Entry& entry = netlist_[gate];
    const auto isLit = [&](GateId other) { return state[other.value]; };
    if (isLit(gate) || entry.kind == GateKind::False) {
        return false;
    }
    return entry.kind == GateKind::Or ? std::ranges::any_of(entry.inputs, isLit)
                                      : std::ranges::all_of(entry.inputs, isLit);
}

Outcome CircuitRules::outcome(const State& state) const {
    if (state[netlist_.output().value]) {
        return Outcome::FirstWins;
    }
    const bool open =
        std::ranges::any_of(netlist_.order(), [&](GateId gate) { return canLight(state, gate); });
    return open ? Outcome::Open : Outcome::SecondWins;
}

void CircuitRules::moves(const State& state, std::vector<Move>& moves) const {
    for (GateId gate; gate.value < netlist_.count(); ++gate.value) {
        if (canLight(state, gate)) {
            moves.push_back(gate);
        }
    }
}

CircuitRules::Undo CircuitRules::make(State& state, Move move) {
    state.flip(move.value);
    return {};
}

Message CircuitRules::refusal(const State& state, std::string_view text) const {
    const auto named = std::ranges::find(netlist_.gates(), text, &Netlist::Entry::name);
    if (named == netlist_.gates().end()) {
        return msg("graph", "There is no node “%1”.").arg(excerpt(text));
    }
    if (state[static_cast<int>(named - netlist_.gates().begin())]) {
        return msg("circuit", "“%1” is lit already.").arg(text);
    }
    return descriptor().palette[kindOf(named->kind)].help;
}

void CircuitRules::depict(const State& /*state*/, Move move, const Undo& /*undo*/,
                          BoardEdit& edit) const {
    edit.put(descriptor().palette, netlist_[move].node, {litPiece});
}

/// Lights only what the output rests on: all inputs of an AND, and one true input of an OR.
Line CircuitRules::movesToOutput(const State& values) const {
    std::vector<bool> needed(netlist_.count());
    needed[netlist_.output().value] = true;
    Line line;
    for (const GateId gate : netlist_.order() | std::views::reverse) {
        if (!needed[gate.value] || initial_[gate.value]) {
            continue;
        }
        line.push_back(netlist_[gate].name);
        for (const GateId input : netlist_[gate].inputs) {
            if (!values[input.value]) {
                continue;
            }
            needed[input.value] = true;
            if (netlist_[gate].kind == GateKind::Or) {
                break;
            }
        }
    }
    std::ranges::reverse(line);
    return line;
}

Verdict CircuitRules::solve(SolveOptions options, Budget& budget) const {
    State values = initial_;
    for (const GateId gate : netlist_.order()) {
        if (!budget.spend()) {
            return {};
        }
        if (canLight(values, gate)) {
            make(values, gate);
        }
    }
    const Message evaluated = msg("circuit", "Every gate was evaluated.");
    if (!values[netlist_.output().value]) {
        return {.outcome = Outcome::SecondWins, .basis = evaluated};
    }
    if (options.optimal) {
        StepSpace<CircuitRules> space(*this);
        return findShortestPath(space, options, budget);
    }
    Verdict verdict{
        .outcome = Outcome::FirstWins, .basis = evaluated, .line = movesToOutput(values)};
    verdict.cost = countOf(verdict.line);
    if (options.certificate) {
        verdict.certificate = Solution{verdict.line};
    }
    return verdict;
}

}  // namespace gadgetry::circuit
