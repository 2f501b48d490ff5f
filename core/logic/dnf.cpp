#include "core/logic/dnf.hpp"

#include <algorithm>
#include <set>

#include "core/logic/names.hpp"

namespace gadgetry {

namespace {

std::optional<Terms> termsOfCnf(const Cnf& cnf) {
    Terms terms;
    if (cnf.size() == 1) {
        for (const Literal literal : cnf.front()) {
            terms.push_back({literal});
        }
        return terms;
    }
    Term& only = terms.emplace_back();
    for (const Clause& clause : cnf) {
        if (clause.size() != 1) {
            return std::nullopt;
        }
        only.push_back(clause.front());
    }
    return terms;
}

}  // namespace

std::optional<Terms> termsOf(const Formula& formula) {
    const Circuit* circuit = formula.circuit();
    if (circuit == nullptr) {
        return termsOfCnf(*formula.cnf());
    }
    const auto isA = [&](Signal signal, Connective connective) {
        return signal.isGate && !signal.negated &&
               circuit->gates[signal.index].connective == connective;
    };
    if (!isA(circuit->output, Connective::Or)) {
        return std::nullopt;
    }
    Terms terms;
    for (const Signal input : circuit->gates[circuit->output.index].inputs) {
        Term& term = terms.emplace_back();
        for (const Signal factor : isA(input, Connective::And) ? circuit->gates[input.index].inputs
                                                               : std::vector{input}) {
            if (factor.isGate) {
                return std::nullopt;
            }
            term.push_back(factor.literal());
        }
    }
    return terms;
}

Formula withTerms(Formula formula, const Terms& terms) {
    Circuit circuit;
    Gate disjunction{Connective::Or};
    for (const Term& term : terms) {
        Gate conjunction{Connective::And, std::vector<Signal>(term.size())};
        std::ranges::transform(term, conjunction.inputs.begin(), &Signal::of);
        disjunction.inputs.push_back(circuit.add(std::move(conjunction)));
    }
    circuit.output = circuit.add(std::move(disjunction));
    formula.matrix = std::move(circuit);
    formula.typed.clear();
    return formula;
}

Terms negatedRows(Terms rows) {
    for (Term& row : rows) {
        for (Literal& literal : row) {
            literal = !literal;
        }
    }
    return rows;
}

Term withoutRepeats(const Term& term) {
    std::set<Literal> seen;
    Term distinct;
    std::ranges::copy_if(term, std::back_inserter(distinct),
                         [&](Literal literal) { return seen.insert(literal).second; });
    return distinct;
}

Formula toClaimedDnf(const Formula& formula) {
    Formula result = formula;
    FreshVariables fresh(result);
    Terms terms(1);
    for (const Clause& clause : *formula.cnf()) {
        const Variable claim = fresh.add("t");
        result.prefix.push_back({Quantifier::Forall, claim});
        terms.front().push_back(Literal::of(claim, false));
        for (const Literal literal : withoutRepeats(clause)) {
            terms.push_back({Literal::of(claim, true), literal});
        }
    }
    return withTerms(result, terms);
}

Formula withPaddedPrefix(const Formula& formula) {
    Formula result = formula;
    result.typed.clear();
    result.prefix.clear();
    FreshVariables fresh(result);
    for (const Binding& binding : formula.prefix) {
        if (!result.prefix.empty() && result.prefix.back().quantifier == binding.quantifier) {
            result.prefix.push_back({dual(binding.quantifier), fresh.add("p")});
        }
        result.prefix.push_back(binding);
    }
    return result;
}

}  // namespace gadgetry
