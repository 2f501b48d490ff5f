#include "core/games/snowman/pack.hpp"

#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/ncl/reduction/circuit.hpp"
#include "core/games/ncl/reduction/random_instance.hpp"
#include "core/games/snowman/reduction/reduction.hpp"
#include "core/games/snowman/snowman.hpp"

namespace gadgetry::snowman {

GamePack pack() {
    const std::shared_ptr<const Reduction> level = snowmanLevel();
    GamePack own = builtInPack(game());
    own.routes = {{.sourceGame = "ncl",
                   .id = "tunnels",
                   .name = msg("route", "Snowman"),
                   .citation = "He, Liu and Yang, Theorem 1",
                   .stages = {level},
                   .showpiece = solvableInstance,
                   .sample = ncl::randomInstance},
                  {.sourceGame = "formula",
                   .id = "ncl",
                   .name = msg("route", "Snowman, by constraint logic"),
                   .citation = "He, Liu and Yang, Theorem 1",
                   .stages = {formula::prenex(), formula::cnf(), ncl::constraintCircuit(), level},
                   .showpiece = formula::typed("exists x: x"),
                   .trialSize = 1},
                  {.sourceGame = "ncl",
                   .id = "failed-and",
                   .name = msg("route", "Broken Snowman: the failed AND"),
                   .citation = "He, Liu and Yang, Figure 12",
                   .stages = {snowmanLevel("failed-and")},
                   .showpiece = failedAndInstance,
                   .faulty = true,
                   .sample = ncl::randomInstance}};
    own.showpieceGadget = "snowman/and-out-failed";
    own.leadsPaper = true;
    return own;
}

}  // namespace gadgetry::snowman
