#include "core/games/formula/pack.hpp"

#include "core/games/formula/formula.hpp"
#include "core/games/formula/reduction/normal_forms.hpp"

namespace gadgetry::formula {

GamePack pack() {
    constexpr const char* innerQuantifier = "forall x y: (x <-> y) | (exists z: z & (x xor y))";
    GamePack own = builtInPack(game(), {{msg("manual", "Formulas"), "formulas"}});
    own.routes = {{.sourceGame = "formula",
                   .id = "cnf",
                   .name = msg("route", "Prenex CNF"),
                   .citation = "",
                   .stages = {prenex(), cnf()},
                   .showpiece = typed(innerQuantifier)},
                  {.sourceGame = "formula",
                   .id = "dnf",
                   .name = msg("route", "Prenex DNF"),
                   .citation = "",
                   .stages = {prenex(), dnf()},
                   .showpiece = typed(innerQuantifier)},
                  {.sourceGame = "formula",
                   .id = "width-3",
                   .name = msg("route", "CNF of width 3"),
                   .citation = "",
                   .stages = {prenex(), cnf(), widthThree()},
                   .showpiece = typed("forall x exists y z u v: x | y | z | u | v")},
                  {.sourceGame = "formula",
                   .id = "alternating",
                   .name = msg("route", "Alternating prefix"),
                   .citation = "Andel and Rin, Remark 7",
                   .stages = {prenex(), cnf(), alternating()}}};
    return own;
}

}  // namespace gadgetry::formula
