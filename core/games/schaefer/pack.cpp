#include "core/games/schaefer/pack.hpp"

#include <algorithm>

#include "core/board/formula_board.hpp"
#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/schaefer/reduction/reduction.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/logic/random_formula.hpp"

namespace gadgetry::schaefer {
namespace {

/// The earlier keys matter only where an ∃ must answer a ∀, which few random formulas ask.
Board randomForallExists(std::uint64_t seed, int size) {
    const int variables = std::max(2, size);
    Formula sample = randomFormula(seed, {variables, variables, 2, 2});
    for (Binding& binding : sample.prefix) {
        binding.quantifier =
            binding.variable.value <= variables / 2 ? Quantifier::Forall : Quantifier::Exists;
    }
    return boardOf(std::move(sample));
}

}  // namespace

GamePack pack() {
    constexpr const char* copying = "forall x exists y: (x | !y) & (!x | y)";
    GamePack own = builtInPack(game());
    own.routes = {{.sourceGame = "formula",
                   .id = "guards",
                   .name = msg("route", "Schaefer's game"),
                   .citation = "Gadgetry's own",
                   .stages = {formula::prenex(), formula::cnf(), keysAndGuards()},
                   .showpiece = formula::typed(copying)},
                  {.sourceGame = "formula",
                   .id = "guards-no-earlier-keys",
                   .name = msg("route", "Broken Schaefer's game: no earlier keys"),
                   .citation = "",
                   .stages = {formula::prenex(), formula::cnf(),
                              keysAndGuards({.omission = Omission::EarlierKeys})},
                   .showpiece = formula::typed(copying),
                   .faulty = true,
                   .trialSize = 2,
                   .sample = randomForallExists}};
    return own;
}

}  // namespace gadgetry::schaefer
