// What every route must do. A route gets these tests by being in the catalog.

#include <algorithm>
#include <set>

#include "core/board/formula_board.hpp"
#include "core/explain/formula_cases.hpp"
#include "core/trace/chain_play.hpp"
#include "core/trace/stepper.hpp"
#include "tests/conformance/route_fixture.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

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

Outcome truthOf(const Chain& chain) {
    if (chain.route->sourceGame != "formula") {
        return naiveSolve(chain.route->source(), chain.source()).outcome;
    }
    return naiveTruth(*chain.source().formula()) ? Outcome::FirstWins : Outcome::SecondWins;
}

/// From the saved text of the board alone, so nothing of the source can help. It throws if the
/// budget is spent, since that is neither the right answer nor a wrong one.
Outcome solveBare(const ChainLink& link) {
    const Document bare =
        must(readDocument(builtInCatalog(), writeDocument({link.game, link.stage.board})));
    Budget ample({.nodes = 2'000'000});
    const Outcome found = must(link.game->solve(bare.board, {.certificate = false}, ample)).outcome;
    if (found == Outcome::Open) {
        throw std::runtime_error("The search did not decide " + link.name.english());
    }
    return found;
}

void expectStepsReplay(const std::shared_ptr<const Chain>& chain) {
    Stepper stepper(chain);
    stepper.goTo(stepper.lastPosition());
    for (LinkId link(1); link.value < countOf(chain->links); ++link.value) {
        ASSERT_EQ(stepper.board(link), (*chain)[link].stage.board);
    }
    stepper.goTo(0);
    for (LinkId link(1); link.value < countOf(chain->links); ++link.value) {
        ASSERT_EQ(stepper.board(link), Board((*chain)[link].stage.board.kind()));
    }
    for (const ChainStep step : stepper.steps()) {
        EXPECT_FALSE(stepper.step(step).title.empty());
        EXPECT_EQ(stepper.step(step).caption.english().find('%'), std::string::npos);
        EXPECT_GT(stepper.step(step).caption.english().size(), 20);
    }
}

void expectEveryElementHasAnOrigin(const Chain& chain) {
    constexpr std::size_t mostKinAsked = 100;
    for (LinkId link(1); link.value < countOf(chain.links); ++link.value) {
        const std::vector<ElementId> elements = elementsOf(chain[link].stage.board);
        for (const ElementId element : elements) {
            const Origin* origin = chain[link].stage.trace.originOf(element);
            if (origin == nullptr || origin->role.empty()) {
                FAIL() << "An element of " << chain[link].name.english() << " has no origin.";
            }
        }
        for (std::size_t index = 0; index < elements.size();
             index += 1 + elements.size() / mostKinAsked) {
            ASSERT_TRUE(std::ranges::any_of(
                chain.kinOf(link, elements[index])[link.value],
                [&](const gadgetry::Run& run) { return run.contains(elements[index]); }));
        }
    }
}

void expectStatedSizesHold(const Chain& chain) {
    Budget unlimited;
    Board board = chain.source();
    for (const auto& stage : chain.route->stages) {
        const Size size = stage->measure(board, {}, unlimited);
        board = stage->build(board, {}, unlimited).board;
        EXPECT_LE(sizeOf(board), size.elements);
    }
}

class EveryRoute : public RouteTest {
protected:
    static void expectSavedReductionRebuilds(const Chain& chain) {
        const Document saved =
            must(readDocument(builtInCatalog(), writeDocument(documentOf(chain))));
        const Derivation derivation = saved.derivation.value_or(Derivation());
        ASSERT_EQ(derivation.route, &route());
        EXPECT_TRUE(playsAlike(build(derivation.source)->result(), saved.board));
    }

    static bool isBeyondSearch() {
        return expectationsOf(route().target()).beyondSearch.contains(route().id);
    }
};

TEST_P(EveryRoute, WhatItBuildsReplaysHasOriginsKeepsItsSizeAndSurvivesSaving) {
    forEachSource([](int /*seed*/, const std::shared_ptr<const Chain>& chain) {
        expectStepsReplay(chain);
        expectEveryElementHasAnOrigin(*chain);
        expectStatedSizesHold(*chain);
        const std::string source = writeDocument({&route().source(), chain->source()});
        const Board reread = must(readDocument(builtInCatalog(), source)).board;
        expectSavedReductionRebuilds(reread == chain->source() ? *chain : *build(reread));
        return true;
    });
}

TEST_P(EveryRoute, EveryStageKeepsTheAnswerUnlessTheRouteIsFaulty) {
    std::set<Outcome> answers;
    int wrong = 0;
    forEachSource([&](int /*seed*/, const std::shared_ptr<const Chain>& chain) {
        const Outcome truth = truthOf(*chain);
        answers.insert(truth);
        for (const ChainLink& link : chain->links) {
            if (&link != &chain->links.back() || !isBeyondSearch()) {
                const bool isKept = solveBare(link) == truth;
                wrong += isKept ? 0 : 1;
                EXPECT_TRUE(isKept || route().faulty) << link.name.english();
            }
        }
        Budget unlimited;
        const Verdict carried = must(ChainPlay(chain).carryOver(unlimited));
        EXPECT_EQ(carried.evidence, Evidence::Reduction);
        EXPECT_EQ(carried.outcome, route().faulty ? Outcome::Open : truth);
        // One wrong answer is all that a faulty route must show, and its boards can be far harder.
        return wrong == 0;
    });
    EXPECT_TRUE(answers.size() == 2 || route().faulty);
    EXPECT_EQ(wrong > 0, route().faulty);
}

TEST_P(EveryRoute, ItsShowpieceShowsWhatItClaims) {
    const auto chain = build(showpieceOf(route()));
    if (!isBeyondSearch() &&
        !expectationsOf(route().target()).showpieceBeyondSearch.contains(route().id)) {
        EXPECT_EQ(solveBare(chain->links.back()) != truthOf(*chain), route().faulty);
        return;
    }
    Budget unlimited;
    const Verdict carried = must(ChainPlay(chain).carryOver(unlimited));
    EXPECT_EQ(carried.outcome, truthOf(*chain));
    if (route().target().descriptor().isPuzzle()) {
        EXPECT_EQ(
            must(route().target().check(chain->result(), carried.certificate, unlimited)).status,
            CheckStatus::Accepted);
    }
}

INSTANTIATE_TEST_SUITE_P(Routes, EveryRoute,
                         testing::ValuesIn(routesWhere([](const Route&) { return true; })),
                         routeName);

class EveryPlayableRoute : public RouteTest {};

void expectCarriedStrategyWins(const std::shared_ptr<const Chain>& chain, Outcome truth, int seed) {
    Budget unlimited;
    const Game& game = *chain->links.back().game;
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
            ASSERT_FALSE(moves.empty());
        }
        for (const std::string& move : moves) {
            must(match->play(move));
        }
    }
    EXPECT_EQ(match->outcome(), truth);
}

TEST_P(EveryPlayableRoute, TheSourcesStrategyWinsTheTargetAgainstRandomPlay) {
    const int size = expectationsOf(route().target()).playSize;
    if (size >= route().trialSize) {
        GTEST_SKIP()
            << "Even its smallest boards take long to fill. The game's tests stray on them.";
    }
    int plays = 0;
    const int sources = forEachSource(
        [&](int seed, const std::shared_ptr<const Chain>& chain) {
            const Outcome truth = truthOf(*chain);
            if (!route().target().descriptor().isPuzzle() || truth == Outcome::FirstWins) {
                expectCarriedStrategyWins(chain, truth, seed);
                ++plays;
            }
            return true;
        },
        size);
    EXPECT_GT(plays, sources / 6);
}

/// Schaefer's game ends as soon as a clause is false, and the formula's own game does not.
bool mayBeDecidedEarly(const ChainPlay& play) {
    const Board& board = play.match(play.anchor()).board();
    return play.chain()[LinkId(play.anchor().value + 1)].game == findGame("schaefer") &&
           firstFalseClause(*board.formula(), assignmentOf(board));
}

void expectRandomMovesTranslate(const std::shared_ptr<const Chain>& chain, int seed,
                                int& translated) {
    Budget unlimited;
    const bool puzzle = chain->links.back().game->descriptor().isPuzzle();
    Random random(seed);
    ChainPlay play(chain);
    Line target;
    play.goTo(target);
    const Match& earlier = play.match(play.anchor());
    while (earlier.outcome() == Outcome::Open && play.accepts(play.anchor()) &&
           earlier.line().size() < 20 && !mayBeDecidedEarly(play)) {
        // No construction has a counterpart of a pass.
        Line legal = earlier.legalMoves();
        std::erase(legal, "pass");
        Line wanted = earlier.line();
        wanted.push_back(legal[random.below(countOf(legal))]);
        const Result<Line> moves = play.translate(play.anchor(), wanted.back(), unlimited);
        // A maze reaches a universal variable's second value only if the first can be won.
        if (!moves && puzzle && earlier.toMove() == Side::Second) {
            break;
        }
        ASSERT_TRUE(moves);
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
        ASSERT_EQ(made, wanted);
        ++translated;
    }
}

TEST_P(EveryPlayableRoute, AMoveInAnEarlierStageAdvancesTheTarget) {
    int translated = 0;
    const int sources = forEachSource([&](int seed, const std::shared_ptr<const Chain>& chain) {
        expectRandomMovesTranslate(chain, seed, translated);
        return true;
    });
    EXPECT_GT(translated, sources / 3);
}

bool isPlayable(const Route& route) {
    return !route.faulty && route.target().descriptor().board != BoardKind::Formula &&
           !expectationsOf(route.target()).routesWithoutPlay.contains(route.id);
}

INSTANTIATE_TEST_SUITE_P(Routes, EveryPlayableRoute, testing::ValuesIn(routesWhere(isPlayable)),
                         routeName);

}  // namespace
}  // namespace gadgetry::test
