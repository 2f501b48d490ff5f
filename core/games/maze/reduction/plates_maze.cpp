#include "core/frameworks/plates/plates.hpp"
#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/maze/reduction/metatheorems.hpp"

namespace gadgetry::maze {

Stages platesStages(const std::string& kit) {
    return {formula::prenex(), formula::cnf(), formula::widthThree(),
            plates::platesReduction(builtInKit(game(), kit, "plates"))};
}

}  // namespace gadgetry::maze
