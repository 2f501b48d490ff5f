#include "core/games/puzzle_bobble/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/puzzle_bobble/puzzle_bobble.hpp"
#include "core/games/puzzle_bobble/reduction/fuses.hpp"

namespace gadgetry::bobble {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {
        {.sourceGame = "formula",
         .id = "fuses",
         .name = game().descriptor().name,
         .citation = tiles::vigliettaSection("3.10"),
         .stages = {formula::prenex(), formula::cnf(), spineOrder(), fuseLevel(Fuses::Shielded)},
         .showpiece = formula::typed("exists x y z: (x | y | !z) & (!x | z)"),
         .trialSize = 3,
         .sample = randomSpineFormula},
        {.sourceGame = "formula",
         .id = "bare-fuses",
         .name = msg("route", "Broken Puzzle Bobble: bare fuses"),
         .citation = tiles::vigliettaSection("3.10"),
         .stages = {formula::prenex(), formula::cnf(), spineOrder(), fuseLevel(Fuses::Bare)},
         .showpiece = formula::typed("exists x y: (x | y) & !x & !y"),
         .faulty = true,
         .trialSize = 2,
         .sample = randomSpineFormula}};
    return own;
}

}  // namespace gadgetry::bobble
