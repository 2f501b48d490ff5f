// What every route must do. A route gets these tests by being in the catalog.

#include <ranges>
#include <set>

#include <gtest/gtest.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/lab/campaign.hpp"
#include "core/planar/planarity.hpp"
#include "core/tiles/tile_game.hpp"
#include "core/trace/chain_play.hpp"
#include "core/trace/stepper.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

std::vector<const Route*> routesWhere(bool (*wanted)(const Route&)) {
    std::vector<const Route*> chosen;
    for (const Route& route : routes()) {
        if (wanted(route)) {
            chosen.push_back(&route);
        }
    }
    return chosen;
}

std::string routeName(const testing::TestParamInfo<const Route*>& info) {
    std::string name = info.param->sourceGame + "_" + info.param->id;
    std::ranges::replace(name, '-', '_');
    return name;
}

std::vector<ElementId> elementsOf(const Board& board) {
    std::vector<ElementId> elements;
    for (int index = 0; index < board.extent().cells(); ++index) {
        const Cell cell =
            board.origin() + Cell{index % board.extent().width, index / board.extent().width};
        if (board.contains(cell)) {
            elements.push_back(ElementId::of(cell));
        }
    }
    for (const auto& [id, stack] : board.stacks()) {
        if (id.kind == ElementKind::Cell && !board.extent().contains(id.cell() - board.origin())) {
            elements.push_back(id);
        }
    }
    for (const auto& [id, node] : board.nodes()) {
        elements.push_back(id);
    }
    for (const auto& [id, edge] : board.edges()) {
        elements.push_back(id);
    }
    if (!board.formula()) {
        return elements;
    }
    for (int number = 1; number <= board.formula()->variableCount(); ++number) {
        const bool bound =
            std::ranges::count(board.formula()->prefix, Variable(number), &Binding::variable) > 0;
        if (bound) {
            elements.push_back(ElementId::variable(number));
        }
    }
    const Cnf clauses = board.formula()->cnf() != nullptr ? *board.formula()->cnf() : Cnf();
    for (int clause = 0; clause < countOf(clauses); ++clause) {
        elements.push_back(ElementId::clause(clause));
        for (int place = 0; place < countOf(clauses[clause]); ++place) {
            elements.push_back(ElementId::literal(clause, place));
        }
    }
    return elements;
}

std::int64_t sizeOf(const Board& board) {
    return board.formula() ? countOf(board.formula()->prefix) : countOf(elementsOf(board));
}

class EveryRoute : public testing::TestWithParam<const Route*> {
protected:
    /// Routes to these games build boards of thousands of elements from the smallest sources.
    static bool isHeavy() {
        return route().targetGame() == "ncl" || route().targetGame() == "snowman" ||
               route().targetGame() == "spiders" || route().targetGame() == "tumbleweed" ||
               isHive() || isOnTiles();
    }

    static bool isOnTiles() {
        return dynamic_cast<const tiles::TileGame*>(findGame(route().targetGame())) != nullptr;
    }

    static bool isHive() { return route().targetGame() == "hive"; }

    static int seeds(int wanted = 120) {
        // Twelve routes share three builders, and metatheorems_test.cpp runs them on more sources.
        if (route().targetGame() == "maze" && (route().sample || route().id == "buttons-3")) {
            return route().sample ? 14 : 24;
        }

        // The layout takes the time, and hive_spider_test.cpp plays every line of a larger board.
        if (route().id == "spider-quantifiers") {
            return 7;
        }

        // Ten nodes take a pipe of 30,000 moves, or an arena of 700,000 cells.
        if (route().targetGame() == "tron") {
            return wanted < 120 ? 2 : 6;
        }
        if (route().targetGame() == "pipe-mania" && wanted < 120) {
            return 4;
        }

        // Each level without a cycle takes a search of 80,000 states.
        if (route().targetGame() == "lode-runner") {
            return 4;
        }
        return isHeavy() ? (route().sample ? 16 : (isHive() ? 10 : 5)) : wanted;
    }

    /// No search decides a Snowman level that a formula has become.
    static bool isSearchable(const ChainLink& link) {
        return link.game->descriptor().id != "snowman" || route().sourceGame == "ncl";
    }

    static const Route& route() { return *GetParam(); }

    static const Game& sourceGame() { return *findGame(route().sourceGame); }

    /// Formula routes also get degenerate formulas, and ones that are not in any normal form.
    static Board source(int seed, int size = 0) {
        const std::vector<std::string> degenerate = {"true",
                                                     "false",
                                                     "forall x: true",
                                                     "exists x: x & false",
                                                     "forall x: x | !x",
                                                     "exists x: x | x | x | x | x"};
        if (sourceGame().descriptor().board != BoardKind::Formula) {
            return instanceFor({&route()}, seed);
        }
        if (route().sample) {
            return seed < 2 ? boardOf(parse(degenerate[seed]))
                            : instanceFor({&route(), {}, size}, seed);
        }
        if (seed < countOf(degenerate)) {
            return boardOf(parse(degenerate[seed]));
        }
        return seed % 4 == 0 ? boardOf(randomCircuit(seed, true)) : sourceGame().sample(seed);
    }

    static std::shared_ptr<const Chain> build(const Board& board) {
        Budget unlimited;
        return std::make_shared<const Chain>(must(buildChain({&route(), board}, unlimited)));
    }

    static Outcome truthOf(const Board& board) {
        if (route().sourceGame != "formula") {
            return naiveSolve(sourceGame(), board).outcome;
        }
        return naiveTruth(*board.formula()) ? Outcome::FirstWins : Outcome::SecondWins;
    }

    /// From the saved text of the board alone, so nothing of the source can help.
    static Outcome solveBare(const ChainLink& link) {
        const Document bare = must(readDocument(writeDocument({link.game, link.stage.board})));
        Budget ample({.nodes = 2'000'000});
        return must(link.game->solve(bare.board, {.certificate = false}, ample)).outcome;
    }
};

TEST_P(EveryRoute, StepsReplayToTheBoardAndBack) {
    for (int seed = 0; seed < seeds(); ++seed) {
        const auto chain = build(source(seed));
        Stepper stepper(chain);
        stepper.goTo(stepper.lastPosition());
        for (LinkId link(1); link.value < countOf(chain->links); ++link.value) {
            ASSERT_EQ(stepper.board(link), (*chain)[link].stage.board) << "seed " << seed;
        }
        stepper.goTo(0);
        for (LinkId link(1); link.value < countOf(chain->links); ++link.value) {
            ASSERT_EQ(stepper.board(link), Board((*chain)[link].stage.board.kind()))
                << "seed " << seed;
        }
        for (const ChainStep step : stepper.steps()) {
            EXPECT_FALSE(stepper.step(step).title.empty());
            EXPECT_EQ(stepper.step(step).caption.english().find('%'), std::string::npos);
            EXPECT_GT(stepper.step(step).caption.english().size(), 20);
        }
    }
}

TEST_P(EveryRoute, EveryElementHasAnOriginAndIsItsOwnKin) {
    for (int seed = 0; seed < seeds(25); ++seed) {
        const auto chain = build(source(seed));
        for (LinkId link(1); link.value < countOf(chain->links); ++link.value) {
            const std::vector<ElementId> elements = elementsOf((*chain)[link].stage.board);
            for (std::size_t index = 0; index < elements.size(); ++index) {
                const ElementId element = elements[index];
                const Origin* origin = (*chain)[link].stage.trace.originOf(element);
                ASSERT_NE(origin, nullptr) << "seed " << seed;
                ASSERT_FALSE(origin->role.empty());
                if (isHeavy() && index % (1 + elements.size() / 100) != 0) {
                    continue;
                }
                ASSERT_TRUE(std::ranges::any_of(
                    chain->kinOf(link, element)[link.value],
                    [&](const gadgetry::Run& run) { return run.contains(element); }))
                    << "seed " << seed;
            }
        }
    }
}

TEST_P(EveryRoute, TheSizeStatedBeforehandHolds) {
    Budget unlimited;
    for (int seed = 0; seed < seeds(); ++seed) {
        Board board = build(source(seed))->source();
        for (const auto& stage : route().stages) {
            const Size size = stage->measure(board, {}, unlimited);
            board = stage->build(board, {}, unlimited).board;
            EXPECT_LE(sizeOf(board), size.elements) << "seed " << seed;
        }
    }
}

TEST_P(EveryRoute, ASavedReductionRebuildsToTheSameBoard) {
    for (int seed = 0; seed < seeds(40); ++seed) {
        const auto chain =
            build(must(readDocument(writeDocument({&sourceGame(), source(seed)}))).board);
        const Document saved = must(
            readDocument(writeDocument({.game = chain->links.back().game,
                                        .board = chain->result(),
                                        .derivation = Derivation{&route(), chain->source()}})));
        const Derivation derivation = saved.derivation.value_or(Derivation());
        ASSERT_EQ(derivation.route, &route());
        EXPECT_TRUE(playsAlike(build(derivation.source)->result(), saved.board)) << "seed " << seed;
    }
}

TEST_P(EveryRoute, EveryStageKeepsTheAnswerUnlessTheRouteIsFaulty) {
    std::set<Outcome> answers;
    int wrong = 0;
    // One wrong answer is all that a faulty route must show, and its boards can be far harder.
    for (int seed = 0; seed < seeds() && (!route().faulty || wrong == 0); ++seed) {
        const Board board =
            route().faulty && !route().sample ? sourceGame().sample(seed) : source(seed);
        const Outcome truth = truthOf(board);
        answers.insert(truth);
        const auto chain = build(board);
        for (const ChainLink& link : chain->links | std::views::filter(isSearchable)) {
            const Outcome found = solveBare(link);
            ASSERT_NE(found, Outcome::Open);
            wrong += found != truth ? 1 : 0;
            EXPECT_TRUE(found == truth || route().faulty)
                << "seed " << seed << ", " << link.name.english();
        }
    }
    EXPECT_TRUE(answers.size() == 2 || route().faulty);
    EXPECT_EQ(wrong > 0, route().faulty);
}

TEST_P(EveryRoute, ItsShowpieceShowsWhatItClaims) {
    const Board shown = showpieceOf(route());
    const auto chain = build(shown);
    if (route().id == "planar") {
        Budget unlimited;
        EXPECT_EQ(testPlanarity(chain->result(), unlimited).planarity, Planarity::Planar);
        return;
    }
    if (isHeavy() && route().sourceGame == "formula" &&
        chain->links.back().game->descriptor().isPuzzle()) {
        Budget unlimited;
        const Certificate solution = must(ChainPlay(chain).carryOver(unlimited)).certificate;
        EXPECT_EQ(
            must(chain->links.back().game->check(chain->result(), solution, unlimited)).status,
            CheckStatus::Accepted);
        return;
    }
    EXPECT_EQ(solveBare(chain->links.back()) != truthOf(shown), route().faulty);
}

TEST_P(EveryRoute, OnlyASoundRouteCarriesAVerdictOver) {
    Budget unlimited;
    for (int seed = 0; seed < seeds(40); ++seed) {
        const Verdict verdict = must(ChainPlay(build(source(seed))).carryOver(unlimited));
        EXPECT_EQ(verdict.evidence, Evidence::Reduction);
        EXPECT_EQ(verdict.outcome, route().faulty ? Outcome::Open : truthOf(source(seed)))
            << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Routes, EveryRoute,
                         testing::ValuesIn(routesWhere([](const Route&) { return true; })),
                         routeName);

class EveryPlayableRoute : public EveryRoute {};

TEST_P(EveryPlayableRoute, TheSourcesStrategyWinsTheTargetAgainstRandomPlay) {
    Budget unlimited;
    int plays = 0;
    // A game of Tumbleweed lasts until thousands of cells are filled.
    const int size = route().targetGame() == "tumbleweed" ? 2 : 0;
    for (int seed = 0; seed < seeds(); ++seed) {
        const Outcome truth = truthOf(source(seed, size));
        const auto chain = build(source(seed, size));
        const Game& game = *chain->links.back().game;
        if (game.descriptor().isPuzzle() && truth != Outcome::FirstWins) {
            continue;
        }
        Random random(seed);
        ChainPlay play(chain);
        const auto match = must(game.start(chain->result(), Depiction::On));
        while (match->outcome() == Outcome::Open) {
            const Line legal = match->offeredMoves();
            Line moves = {legal[random.below(countOf(legal))]};
            if (winFor(match->toMove()) == truth) {
                const bool guided =
                    play.goTo(match->line()) || chain->links.back().stage.guide->punishes();
                moves = guided ? play.carriedMoves(unlimited)
                               : Line{must(game.solve(match->board(), {}, unlimited)).line.front()};
                ASSERT_FALSE(moves.empty()) << "seed " << seed;
            }
            for (const std::string& move : moves) {
                must(match->play(move));
            }
        }
        EXPECT_EQ(match->outcome(), truth) << "seed " << seed;
        ++plays;
    }
    EXPECT_GT(plays, seeds() / 6);
}

TEST_P(EveryPlayableRoute, AMoveInAnEarlierStageAdvancesTheTarget) {
    Budget unlimited;
    int translated = 0;
    for (int seed = 0; seed < seeds(60); ++seed) {
        const auto chain = build(source(seed));
        const bool puzzle = chain->links.back().game->descriptor().isPuzzle();
        Random random(seed);
        ChainPlay play(chain);
        Line target;
        play.goTo(target);
        const Match& earlier = play.match(play.anchor());
        while (earlier.outcome() == Outcome::Open && play.accepts(play.anchor()) &&
               earlier.line().size() < 20) {
            Line wanted = earlier.line();
            wanted.push_back(earlier.legalMoves()[random.below(countOf(earlier.legalMoves()))]);
            const Result<Line> moves = play.translate(play.anchor(), wanted.back(), unlimited);
            // A maze reaches a universal variable's second value only if the first can be won.
            if (!moves && puzzle && earlier.toMove() == Side::Second) {
                break;
            }
            ASSERT_TRUE(moves) << "seed " << seed;
            target.insert(target.end(), moves->begin(), moves->end());
            ASSERT_TRUE(play.goTo(target));
            // Only the helper variables of a formula that is played on its CNF may follow by
            // themselves.
            const std::shared_ptr<const Formula>& formula =
                (*chain)[play.anchor()].stage.board.formula();
            Line made = earlier.line();
            while (made.size() > wanted.size() && formula &&
                   std::abs(std::stoi(made.back())) > formula->variableCount()) {
                made.pop_back();
            }
            ASSERT_EQ(made, wanted) << "seed " << seed;
            ++translated;
        }
    }
    EXPECT_GT(translated, isHeavy() ? 1 : 50);
}

INSTANTIATE_TEST_SUITE_P(Routes, EveryPlayableRoute,
                         testing::ValuesIn(routesWhere([](const Route& route) {
                             // A path in Deflektor's graph stands for no single moves.
                             return !route.faulty && route.targetGame() != "formula" &&
                                    route.sourceGame != "deflektor";
                         })),
                         routeName);

}  // namespace
}  // namespace gadgetry::test
