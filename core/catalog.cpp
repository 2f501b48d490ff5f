#include "core/catalog.hpp"

#include <algorithm>
#include <array>

#include "core/games/formula/formula_game.hpp"
#include "core/games/geography/geography.hpp"
#include "core/games/hamilton/hamilton.hpp"
#include "core/games/maze/maze.hpp"
#include "core/logic/formats.hpp"
#include "core/reductions/geography/geography.hpp"
#include "core/reductions/normal_forms/normal_forms.hpp"
#include "core/reductions/plates/plates.hpp"

namespace gadgetry {

const std::vector<const Game*>& games() {
    static const std::array owned = {maze::makeGame(), geography::makeGame(), formula::makeGame(),
                                     hamilton::makeGame()};
    static const std::vector<const Game*> all = [] {
        std::vector<const Game*> pointers(owned.size());
        std::ranges::transform(owned, pointers.begin(), &std::unique_ptr<Game>::get);
        return pointers;
    }();
    return all;
}

const std::vector<Route>& routes() {
    using namespace reductions;
    using enum PlatesFlaw;
    constexpr const char* viglietta = "Viglietta, Metatheorem 4c";
    constexpr const char* threeVariables =
        "exists x forall y exists z: (x | y | z) & (!x | z) & (y | !z | x)";
    constexpr const char* innerQuantifier = "forall x y: (x <-> y) | (exists z: z & (x xor y))";
    static const std::vector<Route> all = {
        {"formula",
         "plates",
         msg("route", "Door maze"),
         viglietta,
         {prenex(), cnf(), widthThree(), plates()}},
        {"formula",
         "degree-3",
         msg("route", "Geography of degree 3"),
         "Andel and Rin, Theorems 10 and 11",
         {prenex(), cnf(), alternating(), diamonds(), degreeThree()},
         threeVariables},
        {"formula",
         "diamonds",
         msg("route", "Geography"),
         "Andel and Rin, Theorem 10",
         {prenex(), cnf(), alternating(), diamonds()},
         threeVariables},
        {"formula", "cnf", msg("route", "Prenex CNF"), "", {prenex(), cnf()}, innerQuantifier},
        {"formula", "dnf", msg("route", "Prenex DNF"), "", {prenex(), dnf()}, innerQuantifier},
        {"formula",
         "width-3",
         msg("route", "CNF of width 3"),
         "",
         {prenex(), cnf(), widthThree()},
         "forall x exists y z u v: x | y | z | u | v"},
        {"formula",
         "alternating",
         msg("route", "Alternating prefix"),
         "Andel and Rin, Remark 7",
         {prenex(), cnf(), alternating()}},
        {"formula",
         "plates-no-valve-b",
         msg("route", "Broken maze: no valve b"),
         viglietta,
         {prenex(), cnf(), widthThree(), plates(NoValveB)},
         "forall x: x",
         true},
        {"formula",
         "plates-no-valve-c",
         msg("route", "Broken maze: no valve c"),
         viglietta,
         {prenex(), cnf(), widthThree(), plates(NoValveC)},
         "forall x: !x",
         true},
        {"formula",
         "plates-no-choice-doors",
         msg("route", "Broken maze: no doors at ∃"),
         viglietta,
         {prenex(), cnf(), widthThree(), plates(NoChoiceDoors)},
         "exists x: !x & x",
         true},
        {"geography",
         "degree-3",
         msg("route", "Geography of degree 3"),
         "Andel and Rin, Theorem 11",
         {degreeThree()}},
    };
    return all;
}

Board showpieceOf(const Route& route) {
    Warnings none;
    return route.showpiece.empty() ? findGame(route.sourceGame)->blank()
                                   : boardOf(orRefuse(readTypedFormula(route.showpiece, none)));
}

const Game* findGame(std::string_view id) {
    const auto found = std::ranges::find_if(
        games(), [&](const Game* game) { return game->descriptor().id == id; });
    return found == games().end() ? nullptr : *found;
}

const Route* findRoute(std::string_view sourceGame, std::string_view targetGame,
                       std::string_view id) {
    const auto found = std::ranges::find_if(routes(), [&](const Route& route) {
        return route.sourceGame == sourceGame && route.targetGame() == targetGame &&
               (id.empty() || route.id == id);
    });
    return found == routes().end() ? nullptr : &*found;
}

}  // namespace gadgetry
