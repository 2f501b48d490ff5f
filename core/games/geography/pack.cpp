#include "core/games/geography/pack.hpp"

#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/geography/geography.hpp"
#include "core/games/geography/reduction/reduction.hpp"

namespace gadgetry::geography {

GamePack pack() {
    constexpr const char* threeVariables =
        "exists x forall y exists z: (x | y | z) & (!x | z) & (y | !z | x)";
    GamePack own = builtInPack(game());
    own.routes = {
        {.sourceGame = "formula",
         .id = "degree-3",
         .name = msg("route", "Geography of degree 3"),
         .citation = "Andel and Rin, Theorems 10 and 11",
         .stages = {formula::prenex(), formula::cnf(), formula::alternating(), diamonds(),
                    degreeThree()},
         .showpiece = formula::typed(threeVariables)},
        {.sourceGame = "formula",
         .id = "diamonds",
         .name = msg("route", "Geography"),
         .citation = "Andel and Rin, Theorem 10",
         .stages = {formula::prenex(), formula::cnf(), formula::alternating(), diamonds()},
         .showpiece = formula::typed(threeVariables)},
        {.sourceGame = "geography",
         .id = "degree-3",
         .name = msg("route", "Geography of degree 3"),
         .citation = "Andel and Rin, Theorem 11",
         .stages = {degreeThree()}}};
    return own;
}

}  // namespace gadgetry::geography
