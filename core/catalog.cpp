#include "core/catalog.hpp"

#include <algorithm>
#include <array>

#include "core/games/bobble/bobble.hpp"
#include "core/games/boulder_dash/boulder_dash.hpp"
#include "core/games/circuit/circuit.hpp"
#include "core/games/connectivity/connectivity.hpp"
#include "core/games/deflektor/deflektor.hpp"
#include "core/games/doom/doom.hpp"
#include "core/games/formula/formula_game.hpp"
#include "core/games/geography/geography.hpp"
#include "core/games/hamilton/hamilton.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/uhp.hpp"
#include "core/games/lemmings/lemmings.hpp"
#include "core/games/lode_runner/lode_runner.hpp"
#include "core/games/maze/maze.hpp"
#include "core/games/mindbender/mindbender.hpp"
#include "core/games/ncl/random_instance.hpp"
#include "core/games/pac_man/pac_man.hpp"
#include "core/games/pipe_mania/pipe_mania.hpp"
#include "core/games/prince/prince.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/games/skweek/skweek.hpp"
#include "core/games/snowman/snowman.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/games/starcraft/starcraft.hpp"
#include "core/games/tron/tron.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"
#include "core/lab/library.hpp"
#include "core/logic/formats.hpp"
#include "core/reductions/beams/beam_level.hpp"
#include "core/reductions/bobble/fuses.hpp"
#include "core/reductions/boulder_dash/tour.hpp"
#include "core/reductions/deflektor/phases.hpp"
#include "core/reductions/doom/style.hpp"
#include "core/reductions/geography/geography.hpp"
#include "core/reductions/hive/hive.hpp"
#include "core/reductions/lemmings/tour.hpp"
#include "core/reductions/lode_runner/tour.hpp"
#include "core/reductions/metatheorems/metatheorems.hpp"
#include "core/reductions/ncl/circuit.hpp"
#include "core/reductions/normal_forms/normal_forms.hpp"
#include "core/reductions/pac_man/tour.hpp"
#include "core/reductions/pipe_mania/tour.hpp"
#include "core/reductions/plates/plates.hpp"
#include "core/reductions/prince/style.hpp"
#include "core/reductions/skweek/tour.hpp"
#include "core/reductions/snowman/snowman.hpp"
#include "core/reductions/spiders/spiders.hpp"
#include "core/reductions/starcraft/tour.hpp"
#include "core/reductions/tron/tour.hpp"
#include "core/reductions/tumbleweed/tumbleweed.hpp"

namespace gadgetry {
namespace {

using Stages = std::vector<std::shared_ptr<const Reduction>>;

std::string metatheorem(const char* number) {
    return std::string("Viglietta, Metatheorem ") + number;
}

Route fromCubicGraph(const char* id, const Message& name, const char* number,
                     const Stages& stages) {
    return {"graph",          id,    name, metatheorem(number),    stages,
            meta::prismGraph, false, 10,   meta::randomCubicPlanar};
}

Route fromDigraph(const char* id, const Message& name, const char* number, const Stages& stages) {
    return {"graph",
            id,
            name,
            metatheorem(number),
            stages,
            meta::directedPrism,
            false,
            8,
            meta::randomPlanarDigraph};
}

Route fromCircuit(const char* id, const Message& name, const char* number, const Stages& stages) {
    return {"circuit",
            id,
            name,
            metatheorem(number),
            stages,
            meta::majorityCircuit,
            false,
            6,
            circuit::randomInstance};
}

std::string section(const char* number) {
    return std::string("Viglietta, Section ") + number;
}

Route tourIn(const char* id, const char* number, const std::shared_ptr<const Reduction>& level) {
    Route route = fromCubicGraph(id, level->name(), "1", {level});
    route.citation = section(number);
    return route;
}

Route directedTourIn(const char* id, const char* number,
                     const std::shared_ptr<const Reduction>& level) {
    Route route = fromDigraph(id, level->name(), "3b", {level});
    route.citation = section(number);
    return route;
}

/// For a route whose level grows so fast that only the smallest one can be taken in at a glance.
Route shownSmall(Route route) {
    route.showpiece = meta::tetrahedronGraph;
    return route;
}

Route formulaToBlocks(const char* id, const char* number, const blocks::BlockStyle& style) {
    using namespace reductions;
    return {.sourceGame = "formula",
            .id = id,
            .name = style.game.descriptor().name,
            .citation = section(number),
            .stages = {prenex(), cnf(), widthThree(), plates(), blocks::blockLevel(style)},
            .trialSize = 2,
            .sample = blocks::smallFormula};
}

Route mazeToBlocks(const char* id, const char* number, const blocks::BlockStyle& style) {
    return {.sourceGame = "maze",
            .id = id,
            .name = style.game.descriptor().name,
            .citation = section(number),
            .stages = {blocks::blockLevel(style)},
            .showpiece = blocks::valveMaze,
            .sample = blocks::randomPlateMaze};
}

}  // namespace

const std::vector<const Game*>& games() {
    static const std::array owned = {
        maze::makeGame(),       spiders::makeGame(),  hive::makeGame(),      snowman::makeGame(),
        tumbleweed::makeGame(), ncl::makeGame(),      geography::makeGame(), formula::makeGame(),
        schaefer::makeGame(),   hamilton::makeGame(), circuit::makeGame()};
    static const std::unique_ptr<Game> paths = connectivity::makeGame();
    static const std::vector<const Game*> all = [] {
        std::vector<const Game*> pointers(owned.size());
        std::ranges::transform(owned, pointers.begin(), &std::unique_ptr<Game>::get);
        pointers.insert(
            pointers.end(),
            {&boulders::game(), &skweek::game(), &pipes::game(), &doom::game(), &prince::game(),
             &bobble::game(), &mindbender::game(), &deflektor::game(), &lode::game(),
             &pacman::game(), &lemmings::game(), &starcraft::game(), &tron::game(), paths.get()});
        return pointers;
    }();
    return all;
}

const std::vector<Route>& routes() {
    using namespace reductions;
    using namespace meta;
    using enum PlatesFlaw;
    constexpr const char* viglietta = "Viglietta, Metatheorem 4c";
    constexpr const char* heLiuYang = "He, Liu and Yang, Theorem 1";
    const auto typed = [](const char* text) {
        return [text] {
            Warnings none;
            return boardOf(orRefuse(readTypedFormula(text, none)));
        };
    };
    const auto threeVariables =
        typed("exists x forall y exists z: (x | y | z) & (!x | z) & (y | !z | x)");
    const auto innerQuantifier = typed("forall x y: (x <-> y) | (exists z: z & (x xor y))");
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
        {"ncl",
         "tunnels",
         msg("route", "Snowman"),
         heLiuYang,
         {snowmanLevel()},
         solvableInstance,
         false,
         4,
         ncl::randomInstance},
        {"formula",
         "latches",
         msg("route", "Constraint logic"),
         "Hearn and Demaine",
         {prenex(), cnf(), constraintCircuit()},
         typed("exists x forall y: (x | y) & (x | !y)"),
         false,
         1},
        {"formula",
         "ncl",
         msg("route", "Snowman, by constraint logic"),
         heLiuYang,
         {prenex(), cnf(), constraintCircuit(), snowmanLevel()},
         typed("exists x: x"),
         false,
         1},
        {"formula",
         "clock",
         msg("route", "Greedy Spiders"),
         "de Haan and Wolf, Theorem 4",
         {prenex(), dnf(), web()},
         typed("exists x1 forall x2 exists x3 forall x4: (x1 & x2 & x3) | (x1 & !x2 & x3)"),
         false,
         4,
         smallDnf},
        {"formula",
         "planar",
         msg("route", "Planar web"),
         "de Haan and Wolf, Lemma 3",
         {prenex(), dnf(), planarDnf(), web()},
         typed("exists x forall y exists z: (x & y & z) | (x & y & !z) | (!x & !y & !z)"),
         false,
         4,
         smallPlanarDnf},
        {"formula",
         "restricted-defender",
         msg("route", "Web, restricted defender"),
         "de Haan and Wolf, Metatheorem 7(2)",
         {prenex(), dnf(), paddedTwoBlocks(), web(WebTiming::Clock, Side::First)},
         typed("exists x forall y: (x & y) | (x & !y)"),
         false,
         3,
         smallExistsForallDnf},
        {"formula",
         "restricted-attacker",
         msg("route", "Web, restricted attacker"),
         "de Haan and Wolf, Lemma 9 and Metatheorem 7(3)",
         {prenex(), cnf(), claimedDnf(), paddedPrefix(), web(WebTiming::Clock, Side::Second)},
         typed("forall x exists y: (x | y) & !y"),
         false,
         2,
         smallForallExistsCnf},
        {"formula",
         "grasshoppers",
         msg("route", "Hive"),
         "Andel and Rin, Theorem 14",
         {prenex(), cnf(), alternating(), diamonds(), degreeThree(), hivePosition()},
         typed("forall x exists y: (x | !y) & (!x | y)"),
         false,
         3},
        {"formula",
         "spider-quantifiers",
         msg("route", "Hive with Spider quantifiers"),
         "Andel and Rin, Theorem 14 and section 3.1.2",
         {prenex(), cnf(), spiderQuantifiers()},
         typed("exists x forall y: (x | y) & (x | !y)"),
         false,
         3},
        {"formula",
         "buttons-3",
         msg("route", "Maze of %1-buttons").arg(3),
         metatheorem("5c"),
         {prenex(), cnf(), widthThree(), plates(), replacing(Replacement::PlateByButtons)},
         typed("forall x exists y: (x | !y) & (!x | y)")},
        {"schaefer",
         "race",
         msg("route", "Tumbleweed"),
         "Bahack, Theorem 10",
         {evenVariables(), tumbleweedBoard()},
         typed("exists a b c d: (a | b) & (b | c | d)"),
         false,
         4,
         schaefer::randomPositiveCnf},
        {"formula", "cnf", msg("route", "Prenex CNF"), "", {prenex(), cnf()}, innerQuantifier},
        {"formula", "dnf", msg("route", "Prenex DNF"), "", {prenex(), dnf()}, innerQuantifier},
        {"formula",
         "width-3",
         msg("route", "CNF of width 3"),
         "",
         {prenex(), cnf(), widthThree()},
         typed("forall x exists y z u v: x | y | z | u | v")},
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
         typed("forall x: x"),
         true},
        {"formula",
         "plates-no-valve-c",
         msg("route", "Broken maze: no valve c"),
         viglietta,
         {prenex(), cnf(), widthThree(), plates(NoValveC)},
         typed("forall x: !x"),
         true},
        {"formula",
         "plates-no-choice-doors",
         msg("route", "Broken maze: no doors at ∃"),
         viglietta,
         {prenex(), cnf(), widthThree(), plates(NoChoiceDoors)},
         typed("exists x: !x & x"),
         true},
        {"formula",
         "plain-f",
         msg("route", "Broken web: f as we read the text"),
         "de Haan and Wolf, Theorem 4",
         {prenex(), dnf(), web(WebTiming::PlainPaths)},
         typed("exists x1 forall x2 exists x3 forall x4 exists x5 forall x6: (x1 & x2 & x3) | (x1 "
               "& x2 & x5)"),
         true,
         4,
         smallDnf},
        {"ncl",
         "failed-and",
         msg("route", "Broken Snowman: the failed AND"),
         "He, Liu and Yang, Figure 12",
         {snowmanLevel(AndGadget::Failed)},
         failedAndInstance,
         true,
         4,
         ncl::randomInstance},
        {"geography",
         "degree-3",
         msg("route", "Geography of degree 3"),
         "Andel and Rin, Theorem 11",
         {degreeThree()}},
        {"geography",
         "grasshoppers",
         msg("route", "Hive"),
         "Andel and Rin, Theorems 11 and 14",
         {degreeThree(), hivePosition()},
         [] { return layeredGeography(1, 8); },
         false,
         8,
         layeredGeography},
        fromCubicGraph("single-use", msg("route", "Maze of single-use paths"), "1",
                       {tourMaze(Tour::SingleUse)}),
        fromCubicGraph("tokens-a", msg("route", "Maze with tokens to find"), "2a",
                       {tourMaze(Tour::TokensA)}),
        fromCubicGraph("tokens-b", msg("route", "Maze with tokens in stock"), "2b",
                       {tourMaze(Tour::TokensB)}),
        fromCubicGraph("tokens-c", msg("route", "Maze with tokens to save"), "2c",
                       {tourMaze(Tour::TokensC)}),
        fromDigraph("keys-a", msg("route", "Maze with keys to find"), "3a",
                    {tourMaze(Tour::KeysA)}),
        fromDigraph("keys-b", msg("route", "Maze with keys in stock"), "3b",
                    {tourMaze(Tour::KeysB)}),
        fromDigraph("keys-c", msg("route", "Maze with keys to save"), "3c",
                    {tourMaze(Tour::KeysC)}),
        fromCubicGraph("plates-once", msg("route", "Maze with one plate per door"), "4b",
                       {tourMaze(Tour::Plates), replacing(Replacement::SingleUseByPlates)}),
        fromCubicGraph("buttons-2", msg("route", "Maze of %1-buttons").arg(2), "5b",
                       {tourMaze(Tour::Buttons), replacing(Replacement::SingleUseByButtons)}),
        fromCircuit("plates-circuit", msg("route", "Maze of plates that open"), "4a",
                    {circuitMaze(Trigger::Plate)}),
        fromCircuit("buttons-1", msg("route", "Maze of %1-buttons").arg(1), "5a",
                    {circuitMaze(Trigger::Button)}),
        tourIn("boulders", "3.1", boulders::tourCave()),
        tourIn("cracks", "3.11", skweek::tourFloor()),
        tourIn("coils", "3.8", pipes::tourYard()),
        tourIn("guards", "3.5", lode::tourMine()),
        directedTourIn("prisoners", "3.4", lemmings::tourTribe()),
        shownSmall(tourIn("patrols", "3.7", pacman::tourArcade())),
        tourIn("canyons", "3.12", starcraft::tourMap()),
        shownSmall(tourIn("faces", "3.13", tron::tourArena())),
        formulaToBlocks("lines", "3.3", doom::blockStyle()),
        mazeToBlocks("lines", "3.3", doom::blockStyle()),
        formulaToBlocks("pedestals", "3.9", prince::blockStyle()),
        mazeToBlocks("pedestals", "3.9", prince::blockStyle()),
        {"formula",
         "fuses",
         bobble::game().descriptor().name,
         section("3.10"),
         {prenex(), cnf(), bobble::spineOrder(), bobble::fuseLevel()},
         typed("exists x y z: (x | y | !z) & (!x | z)"),
         false,
         3,
         bobble::randomSpineFormula},
        {"connectivity",
         "gnomes",
         mindbender::game().descriptor().name,
         section("3.6"),
         {beams::beamLevel(beams::mindbenderStyle())},
         beams::arrowDiamond,
         false,
         6,
         connectivity::randomArrows},
        {"deflektor",
         "phases",
         msg("route", "Undirected connectivity"),
         section("3.2"),
         {deflektor::phaseGraph()},
         deflektor::shutterLevel},
        {"connectivity",
         "mirrors",
         deflektor::game().descriptor().name,
         "Gadgetry's own",
         {beams::beamLevel(beams::deflektorStyle())},
         beams::plainDiamond,
         false,
         6,
         connectivity::randomEdges},
    };
    return all;
}

Board showpieceOf(const Route& route) {
    return route.showpiece ? route.showpiece() : findGame(route.sourceGame)->blank();
}

std::function<Line(std::string_view)> makeUhpEngine() {
    return [engine = hive::UhpEngine()](std::string_view command) mutable {
        return engine.answer(command);
    };
}

const Gadget& showpieceGadget() {
    return *findGadget("snowman/and-out-failed");
}

const Game* findGame(std::string_view id) {
    const auto found = std::ranges::find_if(
        games(), [&](const Game* game) { return game->descriptor().id == id; });
    return found == games().end() ? nullptr : *found;
}

bool startsFrom(const Route& route, std::string_view game) {
    return route.sourceGame == game ||
           findGame(route.sourceGame)->descriptor().readsFilesOf == game;
}

const Route* findRoute(std::string_view sourceGame, std::string_view targetGame,
                       std::string_view id) {
    const auto found = std::ranges::find_if(routes(), [&](const Route& route) {
        return startsFrom(route, sourceGame) && route.targetGame() == targetGame &&
               (id.empty() || route.id == id);
    });
    return found == routes().end() ? nullptr : &*found;
}

}  // namespace gadgetry
