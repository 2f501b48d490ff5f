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

}  // namespace gadgetry
