#include "core/logic/random_formula.hpp"

#include <algorithm>
#include <string_view>

#include "core/base/random.hpp"

namespace gadgetry {

Formula randomFormula(std::uint64_t seed, FormulaShape shape) {
    constexpr std::string_view letters = "xyzuvw";
    Random random(seed);
    Formula formula;
    for (int number = 1; number <= shape.variables; ++number) {
        formula.names.emplace_back(
            shape.variables <= countOf(letters) ? letters.substr(number - 1, 1) : "");
        // With as many universal variables as existential ones, nearly every formula is false.
        formula.prefix.push_back(
            {random.oneIn(3) ? Quantifier::Forall : Quantifier::Exists, Variable(number)});
    }
    const auto variableOf = [](Literal literal) { return literal.variable(); };
    Cnf cnf(shape.clauses);
    for (Clause& clause : cnf) {
        const int width =
            std::min(shape.variables, random.between(shape.leastWidth, shape.mostWidth));
        while (countOf(clause) < width) {
            const Variable variable(random.between(1, shape.variables));
            if (std::ranges::find(clause, variable, variableOf) == clause.end()) {
                clause.push_back(Literal::of(variable, random.oneIn(2)));
            }
        }
        std::ranges::sort(clause, {}, variableOf);
    }
    formula.matrix = std::move(cnf);
    return formula;
}

namespace {

Formula withoutVariable(Formula formula, Variable variable) {
    formula.names.erase(formula.names.begin() + variable.value - 1);
    std::erase_if(formula.prefix,
                  [&](const Binding& binding) { return binding.variable == variable; });
    for (Binding& binding : formula.prefix) {
        binding.variable.value -= binding.variable > variable ? 1 : 0;
    }
    for (Clause& clause : std::get<Cnf>(formula.matrix)) {
        std::erase_if(clause, [&](Literal literal) { return literal.variable() == variable; });
        for (Literal& literal : clause) {
            if (literal.variable() > variable) {
                literal = Literal::of(Variable(literal.variable().value - 1), literal.positive());
            }
        }
    }
    return formula;
}

}  // namespace

std::vector<Formula> simplerFormulas(const Formula& formula) {
    const Cnf* cnf = formula.cnf();
    if (cnf == nullptr) {
        return {};
    }
    Formula untyped = formula;
    untyped.typed.clear();
    std::vector<Formula> simpler;
    for (const Binding& binding : formula.prefix) {
        if (formula.prefix.size() > 1) {
            simpler.push_back(withoutVariable(untyped, binding.variable));
        }
    }
    for (int index = 0; index < countOf(*cnf); ++index) {
        Cnf& fewer = std::get<Cnf>(simpler.emplace_back(untyped).matrix);
        fewer.erase(fewer.begin() + index);
        for (int place = 0; place < countOf((*cnf)[index]); ++place) {
            Clause& shorter = std::get<Cnf>(simpler.emplace_back(untyped).matrix)[index];
            shorter.erase(shorter.begin() + place);
        }
    }
    return simpler;
}

}  // namespace gadgetry
