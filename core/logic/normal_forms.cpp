#include "core/logic/normal_forms.hpp"

#include <algorithm>

#include "core/base/interruption.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/names.hpp"

namespace gadgetry {
namespace {

Formula untyped(Formula formula) {
    formula.typed.clear();
    return formula;
}

void dualisePrefix(Formula& formula) {
    for (Binding& binding : formula.prefix) {
        binding.quantifier = dual(binding.quantifier);
    }
}

}  // namespace

Formula toDnf(const Formula& formula) {
    Formula negation = toPrenex(formula);
    Circuit circuit = circuitOf(negation);
    circuit.output = !circuit.output;
    negation.matrix = std::move(circuit);
    dualisePrefix(negation);

    Formula result = toCnf(negation);
    dualisePrefix(result);
    Circuit terms = circuitOf(result);
    for (Gate& gate : terms.gates) {
        gate.connective = gate.connective == Connective::And ? Connective::Or : Connective::And;
        for (Signal& input : gate.inputs) {
            input.negated = !input.isGate && !input.negated;
        }
    }
    result.matrix = std::move(terms);
    finishFormula(result);
    return result;
}

bool isDnf(const Formula& formula) {
    return termsOf(formula).has_value();
}

Formula restricted(const Formula& formula, const Assignment& given) {
    std::vector<Binding> prefix = formula.prefix;
    std::erase_if(prefix,
                  [&](Binding binding) { return given.value(binding.variable).has_value(); });
    Cnf cnf;
    for (Clause clause : *formula.cnf()) {
        interruptionPoint();
        if (given.value(clause) != true) {
            std::erase_if(clause,
                          [&](Literal literal) { return given.value(literal).has_value(); });
            cnf.push_back(std::move(clause));
        }
    }
    return {formula.names, std::move(prefix), std::move(cnf), {}};
}

NarrowedFormula toWidthThree(const Formula& formula) {
    NarrowedFormula result{untyped(formula), {}};
    FreshVariables fresh(result.formula);
    Cnf narrow;
    for (int index = 0; index < countOf(*formula.cnf()); ++index) {
        const Clause& clause = (*formula.cnf())[index];
        Clause part;
        for (int place = 0; place < countOf(clause); ++place) {
            if (part.size() == 2 && place + 1 < countOf(clause)) {
                const Variable link = fresh.add("w");
                result.formula.prefix.push_back({Quantifier::Exists, link});
                part.push_back(Literal::of(link, true));
                narrow.push_back(part);
                part = {Literal::of(link, false)};
            }
            part.push_back(clause[place]);
        }
        narrow.push_back(part);
        result.wholeClause.resize(narrow.size(), index);
    }
    result.formula.matrix = std::move(narrow);
    return result;
}

Formula toAlternating(const Formula& formula) {
    Formula result = untyped(formula);
    FreshVariables fresh(result);
    result.prefix.clear();
    const auto due = [&] {
        return result.prefix.size() % 2 == 0 ? Quantifier::Exists : Quantifier::Forall;
    };
    for (const Binding& binding : formula.prefix) {
        if (binding.quantifier != due()) {
            result.prefix.push_back({due(), fresh.add("p")});
        }
        result.prefix.push_back(binding);
    }
    if (due() == Quantifier::Exists) {
        result.prefix.push_back({Quantifier::Exists, fresh.add("p")});
    }
    return result;
}

}  // namespace gadgetry
