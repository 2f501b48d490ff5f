#include "core/games/maze/reduction/metatheorems.hpp"

#include <gmock/gmock.h>

#include "core/board/edit/pieces.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/circuit/circuit.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/maze/maze.hpp"
#include "core/graph/planar/planarity.hpp"
#include "core/lab/campaign.hpp"
#include "core/registry/mechanics.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

const MechanicsChecklist& mazeChecklist() {
    const GamePack& pack = builtInCatalog().packOf(*findGame("maze"));
    if (!pack.checklist) {
        throw std::runtime_error("the maze has no checklist");
    }
    return *pack.checklist;
}

MechanicIds mechanicsOf(const Board& maze) {
    return mazeChecklist().withWeaker(mazeChecklist().usedBy(maze));
}

constexpr std::array undirectedRoutes = {"single-use", "tokens-a",    "tokens-b",
                                         "tokens-c",   "plates-once", "buttons-2"};
constexpr std::array directedRoutes = {"keys-a", "keys-b", "keys-c"};

Board exampleSource(const std::string& name) {
    return load(std::filesystem::path(GADGETRY_SOURCE_DIR) / "resources/examples" /
                (name + ".gadgetry"))
        .board;
}

std::shared_ptr<const Chain> mazeChain(const std::string& game, const std::string& route,
                                       const Board& source) {
    Budget unlimited;
    return std::make_shared<const Chain>(
        must(buildChain({findRoute(game, "maze", route), source}, unlimited)));
}

/// Searches the bare maze, and requires a solution to read as one of the source.
Outcome searchAndReadBack(const std::shared_ptr<const Chain>& chain, std::int64_t nodes = 200'000) {
    Budget budget({.nodes = nodes});
    const Verdict verdict = must(findGame("maze")->solve(chain->result(), {}, budget));
    if (verdict.outcome == Outcome::FirstWins) {
        EXPECT_EQ(
            must(findGame("maze")->check(chain->result(), verdict.certificate, budget)).status,
            CheckStatus::Accepted);
        ChainPlay play(chain);
        EXPECT_TRUE(play.goTo(verdict.line));
        EXPECT_EQ(play.match(play.anchor()).outcome(), Outcome::FirstWins);
    }
    return verdict.outcome;
}

TEST(Metatheorems, TheExamplesKeepTheirAnswersOnEveryRoute) {
    using enum Outcome;
    for (const char* route : undirectedRoutes) {
        for (const char* name :
             {"4-k4", "5-triangular-prism", "6-cube", "3-tangled-dodecahedron"}) {
            EXPECT_EQ(
                searchAndReadBack(
                    mazeChain("graph", route, exampleSource(std::string("graph/") + name)), 20'000),
                FirstWins)
                << route << ", " << name;
        }
        EXPECT_EQ(searchAndReadBack(mazeChain("graph", route, exampleSource("graph/7-bridge"))),
                  SecondWins)
            << route;
    }
    for (const char* route : directedRoutes) {
        EXPECT_EQ(searchAndReadBack(
                      mazeChain("graph", route, exampleSource("graph/9-arrows-with-cycle"))),
                  FirstWins)
            << route;
        EXPECT_EQ(searchAndReadBack(
                      mazeChain("graph", route, exampleSource("graph/9-arrows-without-cycle"))),
                  SecondWins)
            << route;
    }
    for (const char* route : {"plates-circuit", "buttons-1"}) {
        EXPECT_EQ(
            searchAndReadBack(mazeChain("circuit", route, exampleSource("circuit/1-majority"))),
            FirstWins)
            << route;
        EXPECT_EQ(
            searchAndReadBack(mazeChain("circuit", route, exampleSource("circuit/2-minority"))),
            SecondWins)
            << route;
    }
}

TEST(Metatheorems, TuttesGraphIsRefutedFromTheBareMaze) {
    const Board tutte = exampleSource("graph/8-tutte");
    ASSERT_EQ(tutte.nodes().size(), 46);
    EXPECT_EQ(searchAndReadBack(mazeChain("graph", "single-use", tutte), 2'000'000),
              Outcome::SecondWins);
}

TEST(Metatheorems, EveryCubicPlanarGraphOfFourteenNodesKeepsItsAnswer) {
    SKIP_WITHOUT_SHARED_DATA();
    int hamiltonian = 0;
    for (int index = 0; index < 133; ++index) {
        Board graph = load(shared("data/graphs/nauty_cubic_planar_14.g6"), index).board;
        const Outcome truth = solve("graph", graph).outcome;
        hamiltonian += truth == Outcome::FirstWins ? 1 : 0;
        for (const char* route : undirectedRoutes) {
            const auto chain = mazeChain("graph", route, graph);
            EXPECT_EQ(searchAndReadBack(chain), truth) << route << ", graph " << index;
            // Its nodes now have places, which spares the other routes the drawing.
            graph = chain->source();
        }
    }
    EXPECT_EQ(hamiltonian, 113);
}

TEST(Metatheorems, AFoundSolutionReadsAsASolutionOfARandomSource) {
    for (const Metatheorem& theorem : mazeChecklist().metatheorems) {
        const Route& route = *theorem.route;
        int solved = 0;
        for (int seed = 0; seed < 12 && route.sourceGame != "formula"; ++seed) {
            const auto chain = mazeChain(route.sourceGame, route.id, instanceFor({&route}, seed));
            solved += searchAndReadBack(chain) == Outcome::FirstWins ? 1 : 0;
        }
        EXPECT_TRUE(solved > 0 || route.sourceGame == "formula") << route.id;
    }
}

TEST(Metatheorems, AFoundSolutionOfButtonsReadsAsOneOfPlates) {
    const auto chain =
        mazeChain("formula", "buttons-3", showpieceOf(*findRoute("formula", "maze", "buttons-3")));
    const LinkId plates(countOf(chain->links) - 2);
    ChainPlay play(chain);
    ASSERT_TRUE(play.goTo(solve("maze", chain->result()).line));
    EXPECT_EQ(play.match(plates).outcome(), Outcome::FirstWins);
}

TEST(Metatheorems, PlatesInNichesLeaveNoButtonAndReadAsPresses) {
    const Route& route = *findRoute("circuit", "maze", "buttons-as-plates");
    int solved = 0;
    for (int seed = 0; seed < 12; ++seed) {
        const auto chain = mazeChain("circuit", route.id, instanceFor({&route}, seed));
        EXPECT_FALSE(chain->result().find(maze::kindOf(maze::Thing::Button)));
        solved += searchAndReadBack(chain) == Outcome::FirstWins ? 1 : 0;
    }
    EXPECT_GT(solved, 0);
}

TEST(Metatheorems, TheGuideGoesOnFromTheMiddleOfAGadget) {
    for (const Metatheorem& theorem : mazeChecklist().metatheorems) {
        const Route& route = *theorem.route;
        const Board source =
            route.sourceGame == "formula" ? boardOf(parse("exists x: x")) : showpieceOf(route);
        const auto chain = mazeChain(route.sourceGame, route.id, source);
        ChainPlay play(chain);
        Budget unlimited;
        Line line;
        ASSERT_TRUE(play.goTo(line));
        for (Line next = play.carriedMoves(unlimited); !next.empty() && line.size() < 2000;
             next = play.carriedMoves(unlimited)) {
            line.push_back(next.front());
            ASSERT_TRUE(play.goTo(line)) << route.id;
        }
        EXPECT_EQ(play.match(LinkId(countOf(chain->links) - 1)).outcome(), Outcome::FirstWins)
            << route.id;
    }
}

TEST(Metatheorems, APathThatCanBeUsedTwiceIsCaught) {
    const Gadget& corridor = *findGadget("maze/wire");
    for (const char* id : {"single-use", "tokens-b", "plates-once", "buttons-2"}) {
        const Route& route = *findRoute("graph", "maze", id);
        const Variation variation{
            .standIns = {{route.gadgets().back(), std::make_shared<const Gadget>(corridor)}}};
        Budget unlimited;
        const Chain chain =
            must(buildChain({&route, exampleSource("graph/7-bridge"), variation}, unlimited));
        EXPECT_EQ(solve("maze", chain.result()).outcome, Outcome::FirstWins) << id;
    }
}

TEST(Metatheorems, EachMazeKeepsToItsTheoremsRestrictions) {
    const auto mazeOf = [](const char* game, const char* id) {
        return mazeChain(game, id, showpieceOf(*findRoute(game, "maze", id)))->result();
    };
    using Ids = std::set<std::string>;
    EXPECT_EQ(mechanicsOf(mazeOf("formula", "buttons-3")),
              (Ids{"exit", "doors", "buttons-1", "buttons-2", "buttons-3"}));
    EXPECT_EQ(mechanicsOf(mazeOf("graph", "buttons-2")),
              (Ids{"exit", "doors", "buttons-1", "buttons-2"}));
    for (const Metatheorem& theorem : mazeChecklist().metatheorems) {
        const Route& route = *theorem.route;
        Ids used = mechanicsOf(mazeOf(route.sourceGame.c_str(), route.id.c_str()));
        EXPECT_THAT(mazeChecklist().metatheoremsFor(used), testing::Contains(&theorem)) << route.id;
        used.erase("exit");
        const bool includesWeaker = route.sourceGame == "formula" || route.id == "buttons-2";
        EXPECT_TRUE(includesWeaker ||
                    std::ranges::includes(Ids(theorem.needs.begin(), theorem.needs.end()), used))
            << route.id;
    }
    std::map<ElementId, int> plates;
    for (const Wire& wire : wiresOf(mazeOf("graph", "plates-once"))) {
        EXPECT_EQ(++plates[wire.target], 1);
    }
    const Board buttons = mazeOf("formula", "buttons-3");
    for (const auto& [element, stack] : buttons.stacks()) {
        EXPECT_LE(stack.front().links.size(), 3);
    }
}

TEST(Metatheorems, StrongerMechanicsIncludeWeakerOnes) {
    const auto routesFor = [](const std::set<std::string>& ids) {
        std::vector<std::string> found;
        std::ranges::transform(mazeChecklist().metatheoremsFor(ids), std::back_inserter(found),
                               [](const Metatheorem* theorem) { return theorem->route->id; });
        return found;
    };
    EXPECT_THAT(routesFor({"exit", "doors", "buttons-3"}),
                testing::ElementsAre("buttons-2", "buttons-3"));
    EXPECT_THAT(routesFor({"exit", "doors", "plates-paired", "crossovers"}),
                testing::ElementsAre("plates-circuit", "plates-once", "plates"));
    EXPECT_THAT(routesFor({"doors", "buttons-3"}), testing::IsEmpty());
    for (const Metatheorem& theorem : mazeChecklist().metatheorems) {
        for (const std::string& id : theorem.needs) {
            EXPECT_EQ(std::ranges::count(mazeChecklist().mechanics, id, &Mechanic::id), 1) << id;
        }
    }
}

Diagnostic objectionOf(const std::string& route, const Board& graph) {
    Budget unlimited;
    return findObjection({findRoute("graph", "maze", route), graph}, unlimited)
        .value_or(Diagnostic());
}

TEST(Metatheorems, AnUnfitGraphIsRefusedWithTheOffenderLit) {
    using testing::ElementsAre;
    using testing::HasSubstr;
    Board graph = hamilton::prismGraph();
    graph.setEdge(ElementId::edge(0), std::nullopt);
    EXPECT_THAT(objectionOf("single-use", graph).elements,
                ElementsAre(ElementId::node(0), ElementId::node(1)));
    graph.setEdge(ElementId::edge(0), Edge{ElementId::node(0), ElementId::node(1), true});
    EXPECT_THAT(objectionOf("tokens-a", graph).elements, ElementsAre(ElementId::edge(0)));
    EXPECT_EQ(objectionOf("keys-a", graph).elements.size(), 8);

    Board sink = hamilton::directedPrism();
    sink.setEdge(ElementId::edge(0), Edge{ElementId::node(1), ElementId::node(0), true});
    EXPECT_THAT(objectionOf("keys-b", sink).elements,
                ElementsAre(ElementId::node(0), ElementId::node(1)));

    const Board petersen = exampleSource("graph/2-petersen");
    Budget unlimited;
    EXPECT_THAT(objectionOf("buttons-2", petersen).text.english(), HasSubstr("not planar"));
    EXPECT_EQ(objectionOf("buttons-2", petersen).elements,
              testPlanarity(petersen, unlimited).witness);
    EXPECT_THAT(objectionOf("single-use", Board(BoardKind::Graph)).text.english(),
                HasSubstr("4 to 1000"));
}

TEST(Metatheorems, ParallelEdgesAndSeveralComponentsKeepTheAnswer) {
    const Board doubled = position("graph", R"({"nodes": ["a", "b", "c", "d"],
        "edges": [["a","b"], ["a","b"], ["b","c"], ["c","d"], ["c","d"], ["d","a"]]})");
    const Board apart = position("graph", R"({"nodes": ["a", "b", "c", "d"],
        "edges": [["a","b"], ["a","b"], ["a","b"], ["c","d"], ["c","d"], ["c","d"]]})");
    for (const char* route : undirectedRoutes) {
        EXPECT_EQ(searchAndReadBack(mazeChain("graph", route, doubled)), Outcome::FirstWins)
            << route;
        EXPECT_EQ(searchAndReadBack(mazeChain("graph", route, apart)), Outcome::SecondWins)
            << route;
    }
}

TEST(CircuitGame, NamesWhatIsWrongAndWhere) {
    const auto problem = [](const std::string& json) {
        return findGame("circuit")->validate(position("circuit", json)).at(0);
    };
    const std::string nodes = R"({"output": "c", "nodes": [{"id": "a", "gate": "true"},
        {"id": "c", "gate": "and"}, {"id": "b", "gate": "or"}], "edges": )";
    EXPECT_THAT(problem(nodes + R"([["a","c"]]})").elements,
                testing::ElementsAre(ElementId::node(2)));
    EXPECT_THAT(problem(nodes + R"([["b","a"], ["a","b"], ["a","c"]]})").text.english(),
                testing::HasSubstr("into the input"));
    EXPECT_THAT(problem(nodes + R"([["a","b"], ["b","c"], ["b","b"]]})").elements,
                testing::ElementsAre(ElementId::edge(2)));
    EXPECT_THAT(problem(R"({"nodes": ["a"], "output": "a"})").text.english(),
                testing::HasSubstr("an input or a gate"));
    EXPECT_THAT(problem(R"({"nodes": [{"id": "a", "gate": "true"}]})").text.english(),
                testing::HasSubstr("no output"));
}

TEST(CircuitGame, AGateLightsOnlyWhenItsInputsAllow) {
    const auto match = must(findGame("circuit")->start(circuit::majorityCircuit(), Depiction::On));
    EXPECT_EQ(match->legalMoves(), (Line{"x", "z"}));
    must(match->play("x"));
    EXPECT_EQ(match->legalMoves(), (Line{"z", "one"}));
    EXPECT_THAT(match->play("both").error().cause.english(), testing::HasSubstr("all its inputs"));
    must(match->goTo({"x", "one", "z", "two", "most"}));
    EXPECT_EQ(match->outcome(), Outcome::FirstWins);
}

}  // namespace
}  // namespace gadgetry::test
