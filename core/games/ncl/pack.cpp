#include "core/games/ncl/pack.hpp"

#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/ncl/ncl.hpp"
#include "core/games/ncl/reduction/circuit.hpp"

namespace gadgetry::ncl {

GamePack pack() {
    GamePack own = builtInPack(game(), {{game().descriptor().name, "constraint-logic"}});
    own.routes = {{.sourceGame = "formula",
                   .id = "latches",
                   .name = msg("route", "Constraint logic"),
                   .citation = "Hearn and Demaine",
                   .stages = {formula::prenex(), formula::cnf(), constraintCircuit()},
                   .showpiece = formula::typed("exists x forall y: (x | y) & (x | !y)"),
                   .trialSize = 1}};
    return own;
}

}  // namespace gadgetry::ncl
