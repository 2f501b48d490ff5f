#include "core/games/tumbleweed/pack.hpp"

#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/schaefer/reduction/reduction.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/games/tumbleweed/reduction/reduction.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {

GamePack pack() {
    const std::shared_ptr<const Reduction> board = tumbleweedBoard();
    GamePack own = builtInPack(game());
    own.routes = {{.sourceGame = "schaefer",
                   .id = "race",
                   .name = msg("route", "Tumbleweed"),
                   .citation = "Bahack, Theorem 10",
                   .stages = {evenVariables(), board},
                   .showpiece = formula::typed("exists a b c d: (a | b) & (b | c | d)"),
                   .sample = schaefer::randomPositiveCnf},
                  {.sourceGame = "formula",
                   .id = "guards-race",
                   .name = msg("route", "Tumbleweed"),
                   .citation = "Bahack, Theorem 10",
                   .stages = {formula::prenex(), formula::cnf(),
                              schaefer::keysAndGuards({.isEven = true}), board},
                   .showpiece = formula::typed("forall x exists y: (x | !y) & (!x | y)"),
                   .trialSize = 2}};
    own.leadsPaper = true;
    return own;
}

}  // namespace gadgetry::tumbleweed
