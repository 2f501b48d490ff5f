#pragma once

#include <cstdint>

#include "core/logic/formula.hpp"

namespace gadgetry {

struct FormulaShape {
    int variables = 3;
    int clauses = 3;
    int leastWidth = 2;
    int mostWidth = 3;
};

/// A prenex CNF that depends on the seed and the shape alone.
Formula randomFormula(std::uint64_t seed, FormulaShape shape);

/// A prenex CNF without one of its variables, clauses or literals. None for any other formula.
std::vector<Formula> simplerFormulas(const Formula& formula);

}  // namespace gadgetry
