#include "core/logic/formula.hpp"

#include <algorithm>
#include <set>

#include "core/base/limits.hpp"
#include "core/base/result.hpp"

namespace gadgetry {
namespace {

/// Collects the operands of nested `connective` gates. Gives up on a gate that is met twice,
/// since unfolding shared gates can take exponential time.
std::optional<std::vector<Signal>> operandsOf(const Circuit& circuit, Signal top,
                                              Connective connective, std::vector<bool>& seen) {
    std::vector<Signal> operands;
    std::vector<Signal> pending = {top};
    while (!pending.empty()) {
        const Signal signal = pending.back();
        pending.pop_back();
        if (!signal.isGate || signal.negated ||
            circuit.gates[signal.index].connective != connective) {
            operands.push_back(signal);
            continue;
        }
        if (seen[signal.index]) {
            return std::nullopt;
        }
        seen[signal.index] = true;
        const std::vector<Signal>& inputs = circuit.gates[signal.index].inputs;
        pending.insert(pending.end(), inputs.rbegin(), inputs.rend());
    }
    return operands;
}

std::optional<Cnf> recogniseCnf(const Circuit& circuit) {
    std::vector<bool> seen(circuit.gates.size());
    const auto conjuncts = operandsOf(circuit, circuit.output, Connective::And, seen);
    if (!conjuncts) {
        return std::nullopt;
    }
    Cnf cnf;
    for (const Signal conjunct : *conjuncts) {
        const auto disjuncts = operandsOf(circuit, conjunct, Connective::Or, seen);
        if (!disjuncts || std::ranges::any_of(*disjuncts, &Signal::isGate)) {
            return std::nullopt;
        }
        Clause& clause = cnf.emplace_back();
        for (const Signal disjunct : *disjuncts) {
            clause.push_back(disjunct.literal());
        }
    }
    return cnf;
}

void dropUnusedGates(Circuit& circuit) {
    std::vector<bool> used(circuit.gates.size());
    const auto use = [&](Signal signal) {
        if (signal.isGate) {
            used[signal.index] = true;
        }
    };
    use(circuit.output);
    for (int gate = countOf(used) - 1; gate >= 0; --gate) {
        if (used[gate]) {
            std::ranges::for_each(circuit.gates[gate].inputs, use);
        }
    }
    Circuit kept;
    std::vector<int> newIndex(used.size());
    const auto renumber = [&](Signal& signal) {
        if (signal.isGate) {
            signal.index = newIndex[signal.index];
        }
    };
    for (int gate = 0; gate < countOf(used); ++gate) {
        if (!used[gate]) {
            continue;
        }
        std::ranges::for_each(circuit.gates[gate].inputs, renumber);
        newIndex[gate] = kept.add(std::move(circuit.gates[gate])).index;
    }
    kept.output = circuit.output;
    renumber(kept.output);
    circuit = std::move(kept);
}

void liftLeadingQuantifiers(Formula& formula, Circuit& circuit) {
    std::set<Variable> bound;
    for (const Binding& binding : formula.prefix) {
        bound.insert(binding.variable);
    }
    while (circuit.output.isGate && !circuit.output.negated &&
           circuit.gates[circuit.output.index].quantifies()) {
        const Gate& gate = circuit.gates[circuit.output.index];
        const Quantifier quantifier =
            gate.connective == Connective::Exists ? Quantifier::Exists : Quantifier::Forall;
        // A variable that is bound again stays inside, for toPrenex to rename.
        for (const Variable variable : gate.bound) {
            if (!bound.insert(variable).second) {
                return;
            }
        }
        for (const Variable variable : gate.bound) {
            formula.prefix.push_back({quantifier, variable});
        }
        circuit.output = gate.inputs.front();
    }
}

/// Prenexing recurses, so a circuit with inner quantifiers must be shallow.
void requireShallow(const Circuit& circuit) {
    std::vector<int> depth(circuit.gates.size(), 1);
    for (int gate = 0; gate < countOf(depth); ++gate) {
        for (const Signal input : circuit.gates[gate].inputs) {
            if (input.isGate) {
                depth[gate] = std::max(depth[gate], depth[input.index] + 1);
            }
        }
        if (depth[gate] > limits::formulaNesting) {
            refuse(msg("formula", "The formula is nested deeper than the limit of %1 levels.")
                       .arg(limits::formulaNesting));
        }
    }
}

/// Marks the variables that occur in the circuit outside every quantifier gate that binds them.
void markUnbound(const Circuit& circuit, std::vector<bool>& occurs) {
    std::vector<bool> boundSomewhere(occurs.size());
    for (const Gate& gate : circuit.gates) {
        for (const Variable variable : gate.bound) {
            boundSomewhere[variable.value] = true;
        }
    }
    std::vector<std::set<int>> escaping(circuit.gates.size());
    const auto read = [&](Signal signal, std::set<int>& into) {
        if (signal.isGate) {
            into.insert(escaping[signal.index].begin(), escaping[signal.index].end());
        } else if (boundSomewhere[signal.index]) {
            into.insert(signal.index);
        } else {
            occurs[signal.index] = true;
        }
    };
    for (int gate = 0; gate < countOf(escaping); ++gate) {
        for (const Signal input : circuit.gates[gate].inputs) {
            read(input, escaping[gate]);
        }
        for (const Variable variable : circuit.gates[gate].bound) {
            escaping[gate].erase(variable.value);
        }
    }
    std::set<int> atOutput;
    read(circuit.output, atOutput);
    for (const int variable : atOutput) {
        occurs[variable] = true;
    }
}

std::vector<Variable> freeVariables(const Formula& formula) {
    std::vector<bool> occurs(formula.names.size() + 1);
    if (const Cnf* cnf = formula.cnf()) {
        for (const Clause& clause : *cnf) {
            for (const Literal literal : clause) {
                occurs[literal.variable().value] = true;
            }
        }
    } else {
        markUnbound(*formula.circuit(), occurs);
    }
    for (const Binding& binding : formula.prefix) {
        occurs[binding.variable.value] = false;
    }
    std::vector<Variable> unbound;
    for (int number = 1; number < countOf(occurs); ++number) {
        if (occurs[number]) {
            unbound.emplace_back(number);
        }
    }
    return unbound;
}

}  // namespace

std::vector<Block> blocksOf(const std::vector<Binding>& prefix) {
    std::vector<Block> blocks;
    for (const Binding& binding : prefix) {
        if (blocks.empty() || blocks.back().quantifier != binding.quantifier) {
            blocks.push_back({binding.quantifier, {}});
        }
        blocks.back().variables.push_back(binding.variable);
    }
    return blocks;
}

Signal Circuit::add(Gate gate) {
    if (countOf(gates) >= limits::gates) {
        refuse(msg("formula", "The formula needs more than the limit of %1 gates.")
                   .arg(limits::gates));
    }
    gates.push_back(std::move(gate));
    return {true, countOf(gates) - 1};
}

std::string Formula::name(Variable variable) const {
    const std::string& given = names[variable.value - 1];
    return given.empty() ? "x" + std::to_string(variable.value) : given;
}

std::string Formula::name(Literal literal) const {
    return (literal.positive() ? "" : "¬") + name(literal.variable());
}

bool Formula::isPrenex() const {
    return circuit() == nullptr || std::ranges::none_of(circuit()->gates, &Gate::quantifies);
}

std::optional<bool> Assignment::value(Variable variable) const {
    return variable.value < countOf(values_) ? values_[variable.value] : std::nullopt;
}

std::optional<bool> Assignment::value(Literal literal) const {
    const std::optional<bool> given = value(literal.variable());
    return given ? std::optional(*given == literal.positive()) : std::nullopt;
}

std::optional<bool> Assignment::value(const Clause& clause) const {
    std::optional<bool> result = false;
    for (const Literal literal : clause) {
        const std::optional<bool> given = value(literal);
        if (given == true) {
            return true;
        }
        if (!given) {
            result.reset();
        }
    }
    return result;
}

Circuit circuitOf(const Formula& formula) {
    if (const Circuit* circuit = formula.circuit()) {
        return *circuit;
    }
    Circuit circuit;
    Gate conjunction;
    for (const Clause& clause : *formula.cnf()) {
        Gate disjunction{Connective::Or};
        for (const Literal literal : clause) {
            disjunction.inputs.push_back(Signal::of(literal));
        }
        conjunction.inputs.push_back(circuit.add(std::move(disjunction)));
    }
    circuit.output = circuit.add(std::move(conjunction));
    return circuit;
}

std::vector<Variable> finishFormula(Formula& formula) {
    if (auto* circuit = std::get_if<Circuit>(&formula.matrix)) {
        liftLeadingQuantifiers(formula, *circuit);
        dropUnusedGates(*circuit);
        if (!formula.isPrenex()) {
            requireShallow(*circuit);
        } else if (std::optional<Cnf> cnf = recogniseCnf(*circuit)) {
            formula.matrix = std::move(*cnf);
        }
    }
    std::vector<Variable> unbound = freeVariables(formula);
    std::vector<Binding> outer;
    outer.reserve(unbound.size());
    for (const Variable variable : unbound) {
        outer.push_back({Quantifier::Exists, variable});
    }
    formula.prefix.insert(formula.prefix.begin(), outer.begin(), outer.end());
    return unbound;
}

}  // namespace gadgetry
