#include <map>
#include <utility>

#include "core/logic/names.hpp"
#include "core/logic/normal_forms.hpp"

namespace gadgetry {
namespace {

/// Pushes negations down past every quantifier, after which each can move to the front. A gate
/// is shared only within one scope, because its variables may mean something else in another.
class Prenexer {
public:
    explicit Prenexer(const Formula& formula)
        : source_(*formula.circuit()),
          result_(formula),
          fresh_(result_),
          meaning_(formula.names.size() + 1),
          used_(meaning_.size()) {
        for (int number = 1; number < countOf(meaning_); ++number) {
            meaning_[number] = Variable(number);
        }
        for (const Binding& binding : formula.prefix) {
            used_[binding.variable.value] = true;
        }
        for (const Gate& gate : source_.gates) {
            bool below = gate.quantifies();
            for (const Signal input : gate.inputs) {
                below = below || (input.isGate && hasQuantifier_[input.index]);
            }
            hasQuantifier_.push_back(below);
        }
    }

    Formula run() {
        circuit_.output = translate(source_.output);
        result_.matrix = std::move(circuit_);
        result_.typed.clear();
        finishFormula(result_);
        return std::move(result_);
    }

private:
    Signal translate(Signal signal) {
        if (!signal.isGate) {
            return {false, meaning_[signal.index].value, signal.negated};
        }
        if (signal.negated && !hasQuantifier_[signal.index]) {
            return !translate(!signal);
        }
        if (const auto known = shared_.find(signal); known != shared_.end()) {
            return known->second;
        }
        const Gate& gate = source_.gates[signal.index];
        const Signal made = hasQuantifier_[signal.index] ? translateMonotone(gate, signal.negated)
                                                         : combine(gate.connective, gate.inputs);
        shared_[signal] = made;
        return made;
    }

    Signal combine(Connective connective, std::vector<Signal> inputs) {
        for (Signal& input : inputs) {
            input = translate(input);
        }
        return circuit_.add({connective, std::move(inputs)});
    }

    Signal choose(Signal condition, Signal then, Signal otherwise) {
        const Signal first = combine(Connective::And, {condition, then});
        const Signal second = combine(Connective::And, {!condition, otherwise});
        return circuit_.add({Connective::Or, {first, second}});
    }

    Signal translateMonotone(const Gate& gate, bool negated) {
        std::vector<Signal> inputs = gate.inputs;
        for (Signal& input : inputs) {
            input = negated ? !input : input;
        }
        const Connective all = negated ? Connective::Or : Connective::And;
        const Connective any = negated ? Connective::And : Connective::Or;
        switch (gate.connective) {
            case Connective::And:
                return combine(all, inputs);
            case Connective::Or:
                return combine(any, inputs);
            case Connective::Implies:
                return combine(any, {!inputs[0], inputs[1]});
            case Connective::Xor:
                return choose(gate.inputs[0], !inputs[1], inputs[1]);
            case Connective::Iff:
                return choose(gate.inputs[0], inputs[1], !inputs[1]);
            case Connective::Ite:
                return choose(gate.inputs[0], inputs[1], inputs[2]);
            case Connective::Exists:
            case Connective::Forall:
                break;
        }
        const bool exists = (gate.connective == Connective::Exists) != negated;
        return pullOut(exists ? Quantifier::Exists : Quantifier::Forall, gate.bound,
                       inputs.front());
    }

    Signal pullOut(Quantifier quantifier, const std::vector<Variable>& bound, Signal body) {
        // A quantifier under xor or iff is needed in both polarities, so nesting them doubles the
        // size.
        constexpr std::int64_t mostGrowth = 20;
        constexpr std::int64_t alwaysAllowed = 20'000;
        if (countOf(circuit_.gates) + countOf(result_.prefix) >
            alwaysAllowed + mostGrowth * (countOf(source_.gates) + countOf(meaning_))) {
            refuse(msg("formula",
                       "The prenex form would be more than %1 times as large as the formula. Move "
                       "some quantifiers to the front yourself.")
                       .arg(mostGrowth));
        }
        std::map<Variable, Variable> outerMeaning;
        for (const Variable variable : bound) {
            outerMeaning.try_emplace(variable, meaning_[variable.value]);
            meaning_[variable.value] =
                used_[variable.value] ? fresh_.add(result_.name(variable) + "'") : variable;
            used_[variable.value] = true;
            result_.prefix.push_back({quantifier, meaning_[variable.value]});
        }
        std::map<Signal, Signal> outerShared = std::exchange(shared_, {});
        const Signal made = translate(body);
        shared_ = std::move(outerShared);
        for (const auto& [variable, meaning] : outerMeaning) {
            meaning_[variable.value] = meaning;
        }
        return made;
    }

    const Circuit& source_;
    Formula result_;
    FreshVariables fresh_;
    Circuit circuit_;
    std::vector<Variable> meaning_;
    std::vector<bool> used_;
    std::vector<bool> hasQuantifier_;
    std::map<Signal, Signal> shared_;
};

}  // namespace

Formula toPrenex(const Formula& formula) {
    return formula.isPrenex() ? formula : Prenexer(formula).run();
}

}  // namespace gadgetry
