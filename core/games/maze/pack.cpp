#include "core/games/maze/pack.hpp"

#include "core/frameworks/tiles/citation.hpp"
#include "core/games/circuit/circuit.hpp"
#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/maze/maze.hpp"
#include "core/games/maze/mechanics.hpp"
#include "core/games/maze/reduction/metatheorems.hpp"

namespace gadgetry::maze {
namespace {

Route brokenRoute(const char* id, Message name, const char* showpiece) {
    return {.sourceGame = "formula",
            .id = id,
            .name = std::move(name),
            .citation = tiles::vigliettaMetatheorem("4c"),
            .stages = platesStages(id),
            .showpiece = formula::typed(showpiece),
            .faulty = true};
}

std::vector<Route> routesFromFormulas() {
    const Stages toPlates = platesStages();
    Stages toButtons = toPlates;
    toButtons.push_back(replacing(Thing::Plate, "plate-by-buttons"));
    return {
        {.sourceGame = "formula",
         .id = "plates",
         .name = msg("route", "Door maze"),
         .citation = tiles::vigliettaMetatheorem("4c"),
         .stages = toPlates},
        {.sourceGame = "formula",
         .id = "buttons-3",
         .name = msg("route", "Maze of %1-buttons").arg(3),
         .citation = tiles::vigliettaMetatheorem("5c"),
         .stages = toButtons,
         .showpiece = formula::typed("forall x exists y: (x | !y) & (!x | y)")},
        brokenRoute("plates-no-valve-b", msg("route", "Broken maze: no valve b"), "forall x: x"),
        brokenRoute("plates-no-valve-c", msg("route", "Broken maze: no valve c"), "forall x: !x"),
        brokenRoute("plates-no-choice-doors", msg("route", "Broken maze: no doors at ∃"),
                    "exists x: !x & x")};
}

std::vector<Route> routesFromGraphs() {
    return {hamilton::tourRoute("single-use", msg("route", "Maze of single-use paths"),
                                tiles::vigliettaMetatheorem("1"),
                                {tourMaze("single-use", ExitPrice::SingleUse)}),
            hamilton::tourRoute("tokens-a", msg("route", "Maze with tokens to find"),
                                tiles::vigliettaMetatheorem("2a"),
                                {tourMaze("tokens-a", ExitPrice::OneFound)}),
            hamilton::tourRoute("tokens-b", msg("route", "Maze with tokens in stock"),
                                tiles::vigliettaMetatheorem("2b"),
                                {tourMaze("tokens-b", ExitPrice::OneInStock)}),
            hamilton::tourRoute("tokens-c", msg("route", "Maze with tokens to save"),
                                tiles::vigliettaMetatheorem("2c"),
                                {tourMaze("tokens-c", ExitPrice::Savings)}),
            hamilton::directedTourRoute("keys-a", msg("route", "Maze with keys to find"),
                                        tiles::vigliettaMetatheorem("3a"),
                                        {tourMaze("keys-a", ExitPrice::OneFound)}),
            hamilton::directedTourRoute("keys-b", msg("route", "Maze with keys in stock"),
                                        tiles::vigliettaMetatheorem("3b"),
                                        {tourMaze("keys-b", ExitPrice::OneInStock)}),
            hamilton::directedTourRoute("keys-c", msg("route", "Maze with keys to save"),
                                        tiles::vigliettaMetatheorem("3c"),
                                        {tourMaze("keys-c", ExitPrice::Savings)}),
            hamilton::tourRoute("plates-once", msg("route", "Maze with one plate per door"),
                                tiles::vigliettaMetatheorem("4b"),
                                {tourMaze("plates-once", ExitPrice::Doors),
                                 replacing(Thing::SingleUse, "single-use-by-plates")}),
            hamilton::tourRoute("buttons-2", msg("route", "Maze of %1-buttons").arg(2),
                                tiles::vigliettaMetatheorem("5b"),
                                {tourMaze("buttons-2", ExitPrice::Doors),
                                 replacing(Thing::SingleUse, "single-use-by-buttons")})};
}

Route circuitRoute(const char* id, Message name, const char* metatheorem, const char* kit) {
    return {.sourceGame = "circuit",
            .id = id,
            .name = std::move(name),
            .citation = tiles::vigliettaMetatheorem(metatheorem),
            .stages = {circuitMaze(kit)},
            .showpiece = circuit::majorityCircuit,
            .trialSize = 6,
            .sample = circuit::randomInstance};
}

/// The paper's plates work one door each, so Figure 6a is shown on the maze of 1-buttons.
Route buttonsAsPlatesRoute() {
    Route route = circuitRoute("buttons-as-plates", msg("route", "Buttons made of plates"), "5a",
                               "buttons-circuit");
    route.citation = "Viglietta, Figure 6a";
    // Play is carried through two stages step by step, which is slow on long corridors.
    route.trialSize = 2;
    route.stages.push_back(replacing(Thing::Button, "button-by-plate"));
    return route;
}

}  // namespace

GamePack pack() {
    GamePack own = builtInPack(game(), {{msg("manual", "Door mazes"), "maze"},
                                        {msg("manual", "The metatheorems"), "metatheorems"}});
    own.routes = routesFromFormulas();
    std::ranges::move(routesFromGraphs(), std::back_inserter(own.routes));
    own.routes.push_back(circuitRoute("plates-circuit", msg("route", "Maze of plates that open"),
                                      "4a", "plates-circuit"));
    own.routes.push_back(circuitRoute("buttons-1", msg("route", "Maze of %1-buttons").arg(1), "5a",
                                      "buttons-circuit"));
    own.routes.push_back(buttonsAsPlatesRoute());
    own.checklist = checklist();
    own.leadsPaper = true;
    return own;
}

}  // namespace gadgetry::maze
