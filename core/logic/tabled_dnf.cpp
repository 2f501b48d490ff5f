#include <algorithm>
#include <bitset>

#include "core/logic/dnf.hpp"

namespace gadgetry {
namespace {

constexpr int mostTabledVariables = 6;
constexpr int mostTabledGates = 1000;

/// A bit for each assignment. In row r, the variable at place p of the prefix has bit p of r.
using TruthTable = std::bitset<1 << mostTabledVariables>;

TruthTable tableOf(const Formula& formula, Literal literal) {
    const auto place = std::ranges::find(formula.prefix, literal.variable(), &Binding::variable) -
                       formula.prefix.begin();
    TruthTable table;
    for (std::size_t row = 0; row < table.size(); ++row) {
        table[row] = ((row >> place & 1) != 0) == literal.positive();
    }
    return table;
}

TruthTable tableOf(Connective connective, const std::vector<TruthTable>& inputs) {
    TruthTable all = TruthTable().set();
    TruthTable any;
    for (const TruthTable& input : inputs) {
        all &= input;
        any |= input;
    }
    switch (connective) {
        case Connective::Or:
            return any;
        case Connective::Xor:
            return inputs[0] ^ inputs[1];
        case Connective::Iff:
            return ~(inputs[0] ^ inputs[1]);
        case Connective::Implies:
            return ~inputs[0] | inputs[1];
        case Connective::Ite:
            return (inputs[0] & inputs[1]) | (~inputs[0] & inputs[2]);
        default:
            return all;
    }
}

TruthTable tableOf(const Formula& formula, const Circuit& circuit) {
    std::vector<TruthTable> gates;
    const auto valueOf = [&](Signal signal) {
        if (!signal.isGate) {
            return tableOf(formula, signal.literal());
        }
        return signal.negated ? ~gates[signal.index] : gates[signal.index];
    };
    for (const Gate& gate : circuit.gates) {
        std::vector<TruthTable> inputs(gate.inputs.size());
        std::ranges::transform(gate.inputs, inputs.begin(), valueOf);
        gates.push_back(tableOf(gate.connective, inputs));
    }
    return valueOf(circuit.output);
}

struct TabledTerm {
    Term term;
    TruthTable table;
};

/// Every term that implies the matrix, the shortest first.
std::vector<TabledTerm> implicantsOf(const Formula& formula, const TruthTable& matrix) {
    std::vector<TabledTerm> terms = {{{}, TruthTable().set()}};
    for (const Binding& binding : formula.prefix) {
        for (const TabledTerm& shorter : std::vector(terms)) {
            for (const bool value : {true, false}) {
                TabledTerm& longer = terms.emplace_back(shorter);
                longer.term.push_back(Literal::of(binding.variable, value));
                longer.table &= tableOf(formula, longer.term.back());
            }
        }
    }
    std::erase_if(terms, [&](const TabledTerm& one) { return (one.table & ~matrix).any(); });
    std::ranges::stable_sort(terms, {}, [](const TabledTerm& one) { return one.term.size(); });
    return terms;
}

}  // namespace

std::optional<Formula> toTabledDnf(const Formula& formula) {
    if (countOf(formula.prefix) > mostTabledVariables || !formula.isPrenex()) {
        return std::nullopt;
    }
    const Circuit circuit = circuitOf(formula);
    if (countOf(circuit.gates) > mostTabledGates) {
        return std::nullopt;
    }
    const TruthTable matrix = tableOf(formula, circuit);
    const std::vector<TabledTerm> implicants = implicantsOf(formula, matrix);
    Terms terms;
    for (TruthTable left = matrix; left.any();) {
        const TabledTerm best = std::ranges::max(
            implicants, {}, [&](const TabledTerm& one) { return (one.table & left).count(); });
        terms.push_back(best.term);
        left &= ~best.table;
    }
    Formula tabled = withTerms(formula, terms);
    finishFormula(tabled);
    return tabled;
}

}  // namespace gadgetry
