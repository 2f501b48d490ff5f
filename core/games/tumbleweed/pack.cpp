#include "core/games/tumbleweed/pack.hpp"

#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/games/tumbleweed/reduction/reduction.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {{.sourceGame = "schaefer",
                   .id = "race",
                   .name = msg("route", "Tumbleweed"),
                   .citation = "Bahack, Theorem 10",
                   .stages = {evenVariables(), tumbleweedBoard()},
                   .showpiece = formula::typed("exists a b c d: (a | b) & (b | c | d)"),
                   .sample = schaefer::randomPositiveCnf}};
    own.leadsPaper = true;
    return own;
}

}  // namespace gadgetry::tumbleweed
