#include <algorithm>
#include <array>
#include <map>

#include "core/logic/names.hpp"
#include "core/logic/normal_forms.hpp"

namespace gadgetry {
namespace {

/// Rewrites a circuit with and-gates and negations only, folding constants and equal gates.
class AndCircuit {
public:
    explicit AndCircuit(const Circuit& source) : truth_(circuit_.add({Connective::And})) {
        std::vector<Signal> made;
        const auto translate = [&](Signal signal) {
            if (!signal.isGate) {
                return signal;
            }
            return signal.negated ? !made[signal.index] : made[signal.index];
        };
        for (Gate gate : source.gates) {
            for (Signal& input : gate.inputs) {
                input = translate(input);
            }
            made.push_back(rewrite(gate.connective, gate.inputs));
        }
        circuit_.output = translate(source.output);
    }

    const Circuit& circuit() const { return circuit_; }

private:
    Signal all(std::vector<Signal> inputs) {
        std::erase(inputs, truth_);
        if (std::ranges::find(inputs, !truth_) != inputs.end()) {
            return !truth_;
        }
        if (inputs.size() <= 1) {
            return inputs.empty() ? truth_ : inputs.front();
        }
        const auto [entry, added] = known_.try_emplace(inputs);
        if (added) {
            entry->second = circuit_.add({Connective::And, std::move(inputs)});
        }
        return entry->second;
    }

    Signal any(std::vector<Signal> inputs) {
        for (Signal& input : inputs) {
            input = !input;
        }
        return !all(std::move(inputs));
    }

    Signal choose(Signal condition, Signal then, Signal otherwise) {
        return all({any({!condition, then}), any({condition, otherwise})});
    }

    Signal rewrite(Connective connective, const std::vector<Signal>& inputs) {
        switch (connective) {
            case Connective::Or:
                return any(inputs);
            case Connective::Implies:
                return any({!inputs[0], inputs[1]});
            case Connective::Xor:
                return choose(inputs[0], !inputs[1], inputs[1]);
            case Connective::Iff:
                return choose(inputs[0], inputs[1], !inputs[1]);
            case Connective::Ite:
                return choose(inputs[0], inputs[1], inputs[2]);
            default:
                return all(inputs);
        }
    }

    Circuit circuit_;
    Signal truth_;
    std::map<std::vector<Signal>, Signal> known_;
};

/// Plaisted and Greenbaum's encoding, with small parts multiplied out so that a formula typed in
/// class gets the clauses that the class would write.
class Clausifier {
public:
    Clausifier(const Formula& formula, const Circuit& circuit)
        : circuit_(circuit),
          result_(formula),
          fresh_(result_),
          gates_(circuit.gates.size()),
          depthOfVariable_(formula.names.size() + 1) {}

    Formula run() {
        countUses();
        findDepths();
        for (int gate = 0; gate < countOf(gates_); ++gate) {
            for (const bool negated : {false, true}) {
                if (sideOf({true, gate, negated}).uses > 0) {
                    encode({true, gate, negated});
                }
            }
        }
        Cnf cnf = clausesOf(circuit_.output);
        cnf.insert(cnf.end(), definitions_.begin(), definitions_.end());
        result_.matrix = std::move(cnf);
        result_.typed.clear();
        bindHelpers();
        return std::move(result_);
    }

private:
    static constexpr int mostClausesMultiplied = 4;
    static constexpr int mostLiteralsCopied = 4;
    static constexpr int mostLiteralsPassedUp = 64;

    /// A gate as it is used in one polarity.
    struct Polarity {
        int uses = 0;
        Cnf clauses;
    };

    struct GateState {
        std::array<Polarity, 2> sides;
        std::optional<Variable> helper;
        /// How much of the prefix must be assigned before the gate has a value.
        int depth = 0;
    };

    static int literalCount(const Cnf& cnf) {
        int count = 0;
        for (const Clause& clause : cnf) {
            count += countOf(clause);
        }
        return count;
    }

    Polarity& sideOf(Signal signal) { return gates_[signal.index].sides[signal.negated ? 1 : 0]; }

    Cnf clausesOf(Signal signal) {
        return signal.isGate ? sideOf(signal).clauses : Cnf{{signal.literal()}};
    }

    void countUses() {
        if (circuit_.output.isGate) {
            sideOf(circuit_.output).uses = 1;
        }
        for (int gate = countOf(gates_) - 1; gate >= 0; --gate) {
            for (const bool negated : {false, true}) {
                if (sideOf({true, gate, negated}).uses == 0) {
                    continue;
                }
                for (const Signal input : circuit_.gates[gate].inputs) {
                    if (input.isGate) {
                        ++sideOf(negated ? !input : input).uses;
                    }
                }
            }
        }
    }

    void findDepths() {
        int depth = 0;
        for (const Block& block : blocksOf(result_.prefix)) {
            depth += countOf(block.variables);
            for (const Variable variable : block.variables) {
                depthOfVariable_[variable.value] = depth;
            }
        }
        for (int gate = 0; gate < countOf(gates_); ++gate) {
            for (const Signal input : circuit_.gates[gate].inputs) {
                gates_[gate].depth =
                    std::max(gates_[gate].depth, input.isGate ? gates_[input.index].depth
                                                              : depthOfVariable_[input.index]);
            }
        }
    }

    void encode(Signal signal) {
        const std::vector<Signal>& inputs = circuit_.gates[signal.index].inputs;
        Polarity& side = sideOf(signal);
        side.clauses = signal.negated ? anyFalse(inputs) : allTrue(inputs);
        const int most = side.uses > 1 ? mostLiteralsCopied : mostLiteralsPassedUp;
        if (signal != circuit_.output && literalCount(side.clauses) > most) {
            giveName(signal);
        }
    }

    Cnf allTrue(const std::vector<Signal>& inputs) {
        Cnf cnf;
        for (const Signal input : inputs) {
            for (Clause& clause : clausesOf(input)) {
                cnf.push_back(std::move(clause));
            }
        }
        return cnf;
    }

    Cnf anyFalse(const std::vector<Signal>& inputs) {
        Cnf product = {{}};
        for (const Signal input : inputs) {
            if (clausesOf(!input).size() * product.size() > mostClausesMultiplied) {
                giveName(!input);
            }
            const Cnf factor = clausesOf(!input);
            Cnf next;
            for (Clause& left : product) {
                next.insert(next.end(), factor.size() - 1, left);
                // Moved, or a long clause would be copied once per literal.
                next.push_back(std::move(left));
                auto clause = next.end() - std::ssize(factor);
                for (const Clause& right : factor) {
                    clause->insert(clause->end(), right.begin(), right.end());
                    ++clause;
                }
            }
            product = std::move(next);
        }
        return product;
    }

    /// Replaces the signal's clauses by one literal that implies them.
    void giveName(Signal signal) {
        std::optional<Variable>& helper = gates_[signal.index].helper;
        if (!helper) {
            helper = fresh_.add("t");
        }
        const Literal name = Literal::of(*helper, !signal.negated);
        for (Clause& clause : sideOf(signal).clauses) {
            clause.insert(clause.begin(), !name);
            definitions_.push_back(std::move(clause));
        }
        sideOf(signal).clauses = {{name}};
    }

    /// A helper is bound as soon as its gate has a value. Binding them all innermost would also
    /// keep the truth, but hides from the solver what the outer moves have already decided.
    void bindHelpers() {
        std::multimap<int, Variable> helpers;
        for (const GateState& gate : gates_) {
            if (gate.helper) {
                helpers.emplace(gate.depth, *gate.helper);
            }
        }
        std::vector<Binding> prefix;
        auto helper = helpers.begin();
        for (int bound = 0; bound <= countOf(result_.prefix); ++bound) {
            for (; helper != helpers.end() && helper->first == bound; ++helper) {
                prefix.push_back({Quantifier::Exists, helper->second});
            }
            if (bound < countOf(result_.prefix)) {
                prefix.push_back(result_.prefix[bound]);
            }
        }
        result_.prefix = std::move(prefix);
    }

    const Circuit& circuit_;
    Formula result_;
    FreshVariables fresh_;
    std::vector<GateState> gates_;
    std::vector<int> depthOfVariable_;
    Cnf definitions_;
};

}  // namespace

Formula toCnf(const Formula& formula) {
    Formula prenex = toPrenex(formula);
    if (prenex.cnf() != nullptr) {
        return prenex;
    }
    const AndCircuit ands(*prenex.circuit());
    return Clausifier(prenex, ands.circuit()).run();
}

}  // namespace gadgetry
