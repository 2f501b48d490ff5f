#include "core/logic/qbf_expansion.hpp"

#include <algorithm>

#include "core/logic/normal_forms.hpp"
#include "core/logic/qbf_solver.hpp"

namespace gadgetry {
namespace {

/// A prefix, cut round its last universal block.
struct CutPrefix {
    std::vector<Block> outer;
    std::vector<Variable> expanded;
    std::vector<Variable> inner;

    explicit CutPrefix(const Formula& formula) : outer(blocksOf(formula.prefix)) {
        if (!outer.empty() && outer.back().quantifier == Quantifier::Exists) {
            inner = std::move(outer.back().variables);
            outer.pop_back();
        }
        if (!outer.empty()) {
            expanded = std::move(outer.back().variables);
            outer.pop_back();
        }
    }
};

Signal addCopy(Circuit& target, const Circuit& source, const std::vector<Signal>& standsFor) {
    const int offset = countOf(target.gates);
    const auto translate = [&](Signal signal) {
        const Signal plain =
            signal.isGate ? Signal{true, signal.index + offset} : standsFor[signal.index];
        return signal.negated ? !plain : plain;
    };
    for (Gate gate : source.gates) {
        std::ranges::transform(gate.inputs, gate.inputs.begin(), translate);
        target.add(std::move(gate));
    }
    return translate(source.output);
}

/// The clauses of the expanded formula, once the `played` variables have their values.
Formula expand(const Formula& formula, const CutPrefix& prefix, const Assignment& played) {
    Formula result;
    result.names.resize(formula.names.size());
    Circuit circuit;
    const Signal truth = circuit.add({Connective::And});
    std::vector<Signal> standsFor(formula.names.size() + 1);
    for (const Block& block : prefix.outer) {
        for (const Variable variable : block.variables) {
            if (const std::optional<bool> value = played.value(variable)) {
                standsFor[variable.value] = *value ? truth : !truth;
            } else {
                standsFor[variable.value] = Signal::of(Literal::of(variable, true));
                result.prefix.push_back({block.quantifier, variable});
            }
        }
    }
    Gate everyCopy{Connective::And};
    for (unsigned values = 0; values < 1U << prefix.expanded.size(); ++values) {
        for (std::size_t bit = 0; bit < prefix.expanded.size(); ++bit) {
            standsFor[prefix.expanded[bit].value] = (values >> bit & 1U) != 0 ? truth : !truth;
        }
        for (const Variable variable : prefix.inner) {
            result.names.emplace_back();
            const Variable twin(result.variableCount());
            standsFor[variable.value] = Signal::of(Literal::of(twin, true));
            result.prefix.push_back({Quantifier::Exists, twin});
        }
        everyCopy.inputs.push_back(addCopy(circuit, *formula.circuit(), standsFor));
    }
    circuit.output = circuit.add(std::move(everyCopy));
    result.matrix = std::move(circuit);
    return toCnf(result);
}

/// Plays the blocks that are left with the solver for clauses, which is quick by now.
std::optional<QbfPlay> finishPlay(const Formula& clauses, const Assignment& played,
                                  Budget& budget) {
    const Formula rest = restricted(clauses, played);
    const std::optional<QbfStrategy> strategy = solveQbf(rest, budget);
    if (!strategy) {
        return std::nullopt;
    }
    return QbfPlay{strategy->player, strategy->playOut(rest.prefix, played)};
}

}  // namespace

bool isWorthExpanding(const Formula& formula) {
    constexpr int mostVariables = 6;
    constexpr int mostBlocks = 32;
    constexpr std::int64_t mostParts = 200'000;
    if (formula.circuit() == nullptr || !formula.isPrenex()) {
        return false;
    }
    const CutPrefix prefix(formula);
    std::int64_t parts = std::ssize(prefix.inner);
    for (const Gate& gate : formula.circuit()->gates) {
        parts += 1 + std::ssize(gate.inputs);
    }
    return !prefix.expanded.empty() && countOf(prefix.expanded) <= mostVariables &&
           countOf(prefix.outer) <= mostBlocks && parts << prefix.expanded.size() <= mostParts;
}

std::optional<QbfPlay> solveByExpansion(const Formula& formula, Budget& budget) {
    const CutPrefix prefix(formula);
    const Formula clauses = toCnf(formula);
    Assignment played(clauses.variableCount());
    // Only a strategy's first move is free of the expansion's own variables, so each block that
    // might be the winner's is solved anew. Every move made leaves a far smaller search.
    std::optional<Quantifier> winner;
    for (const Block& block : prefix.outer) {
        std::vector<Variable> setTrue = block.variables;
        if (winner != dual(block.quantifier)) {
            const Formula expanded = expand(formula, prefix, played);
            const std::optional<QbfStrategy> strategy = solveQbf(expanded, budget);
            if (!strategy) {
                return std::nullopt;
            }
            winner = strategy->player;
            setTrue = strategy->choose(0, Assignment(expanded.variableCount()));
        }
        std::ranges::sort(setTrue);
        for (const Variable variable : block.variables) {
            played.set(Literal::of(variable, std::ranges::binary_search(setTrue, variable)));
        }
    }
    return finishPlay(clauses, played, budget);
}

}  // namespace gadgetry
