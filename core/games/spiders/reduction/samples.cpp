#include <algorithm>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/games/spiders/reduction/reduction.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/random_formula.hpp"

namespace gadgetry::spiders {

namespace {

Formula smallCnf(std::uint64_t seed, int size, int mostRows, int mostWidth) {
    Random random(seed);
    return randomFormula(seed, {random.between((size + 1) / 2, size),
                                random.between(std::max(1, mostRows - 1), mostRows), 1, mostWidth});
}

Formula inTwoBlocks(Formula formula, Quantifier outer) {
    for (int index = 0; index < countOf(formula.prefix); ++index) {
        formula.prefix[index].quantifier =
            2 * index < countOf(formula.prefix) ? outer : dual(outer);
    }
    return formula;
}

Board readAsDnf(const Formula& cnf) {
    return boardOf(withTerms(cnf, *cnf.cnf()));
}

}  // namespace

Board smallDnf(std::uint64_t seed, int size) {
    return readAsDnf(smallCnf(seed, size, std::max(3, size - 1), 3));
}

Board smallPlanarDnf(std::uint64_t seed, int size) {
    return readAsDnf(smallCnf(seed, size, 3, 2));
}

Board smallExistsForallDnf(std::uint64_t seed, int size) {
    return readAsDnf(
        inTwoBlocks(smallCnf(seed, size, std::max(2, size - 1), 3), Quantifier::Exists));
}

Board smallForallExistsCnf(std::uint64_t seed, int size) {
    return boardOf(inTwoBlocks(smallCnf(seed, size, 2, 2), Quantifier::Forall));
}

}  // namespace gadgetry::spiders
