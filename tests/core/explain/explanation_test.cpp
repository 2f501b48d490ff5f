#include "core/explain/explanation.hpp"

#include <numeric>
#include <regex>

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/board/place_names.hpp"
#include "core/explain/formula_cases.hpp"
#include "core/explain/source_choice.hpp"
#include "core/explain/twins.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/outline.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

constexpr const char* copycat = "forall x exists y: (x | !y) & (!x | y)";
constexpr const char* tooEarly = "exists y forall x: (x | !y) & (!x | y)";

std::shared_ptr<const Chain> chainFor(const std::string& formula, const std::string& game) {
    return std::make_shared<const Chain>(reduce(boardOf(parse(formula)), game));
}

Explanation explanationFor(const std::shared_ptr<const Chain>& chain) {
    Budget unlimited;
    return searchAndExplain(
        {.game = chain->links.back().game, .board = chain->result(), .chain = chain}, {},
        unlimited);
}

std::string allLinesOf(const Explanation& explanation) {
    std::string text;
    for (const ExplanationLine& line : explanation.lines) {
        text += line.labelled().english() + "\n";
    }
    return text;
}

class FourGames : public testing::TestWithParam<std::string> {};

TEST_P(FourGames, ATrueFormulaAndItsFalseTwinAreToldInAFewLinesThatNameTheVariables) {
    for (const std::string formula :
         {copycat, "forall x exists y: x <-> y", tooEarly, "exists y forall x: x <-> y",
          "forall x exists y: (x | !y) & (x | y)"}) {
        SCOPED_TRACE(formula);
        const auto chain = chainFor(formula, GetParam());
        const Explanation told = explanationFor(chain);
        const bool isTrue = naiveTruth(parse(formula));
        EXPECT_EQ(told.outcome, isTrue ? Outcome::FirstWins : Outcome::SecondWins);
        EXPECT_LE(told.lines.size(), 12);
        EXPECT_THAT(told.lines.front().text.english(), HasSubstr(isTrue ? "is true" : "is false"));
        EXPECT_THAT(allLinesOf(told), HasSubstr("x false"));
        EXPECT_THAT(allLinesOf(told), testing::ContainsRegex("y (true|false)"));
        for (const ExplanationLine& line : told.lines) {
            const auto match =
                must(chain->links.back().game->start(chain->result(), Depiction::Off));
            EXPECT_TRUE(match->goTo(line.moves));
            EXPECT_THAT(match->outcome(), testing::AnyOf(Outcome::Open, told.outcome));
        }
    }
}

TEST_P(FourGames, ChoosingValuesPlaysTheBoardToTheEndThatTheFormulaPredicts) {
    for (const std::string y : {"y = true", "y = false"}) {
        ChainPlay play(chainFor("exists y: (y | y) & (y | !y)", GetParam()));
        SourceDecisions decided;
        Budget unlimited;
        SourceChoice choice = nextChoice(play, decided, unlimited);
        for (; !choice.options.empty(); choice = nextChoice(play, decided, unlimited)) {
            const auto wanted = std::ranges::find(
                choice.options, y, [](const MoveOption& option) { return option.label.english(); });
            ASSERT_TRUE(!decided.empty() || wanted != choice.options.end());
            decided[choice.sourceMoves] =
                (wanted == choice.options.end() ? choice.options.front() : *wanted).text;
        }
        must(play.target().goTo(choice.lead));
        EXPECT_EQ(play.target().outcome() == Outcome::FirstWins, y == "y = true");
    }
}

TEST_P(FourGames, TwinsAreALiteralApartAndEndTheOtherWay) {
    Budget unlimited;
    const Twins twins =
        twinsOf({findRoute("formula", GetParam(), ""), boardOf(parse(copycat))}, unlimited);
    std::array<std::vector<Literal>, 2> literals;
    for (int side = 0; side < 2; ++side) {
        const Twin& twin = twins.sides[side];
        const Formula& formula = *twin.chain->source().formula();
        EXPECT_EQ(naiveTruth(formula), side == 0);
        for (const Clause& clause : *formula.cnf()) {
            literals[side].insert(literals[side].end(), clause.begin(), clause.end());
        }
        EXPECT_FALSE(twin.onBoard.empty());
        const auto match =
            must(twin.chain->links.back().game->start(twin.chain->result(), Depiction::Off));
        must(match->goTo(twin.moves));
        EXPECT_EQ(match->outcome() == Outcome::FirstWins, side == 0);
    }
    EXPECT_EQ(std::inner_product(literals[0].begin(), literals[0].end(), literals[1].begin(), 0,
                                 std::plus(), std::not_equal_to()),
              1);
}

INSTANTIATE_TEST_SUITE_P(Explanations, FourGames,
                         testing::Values("maze", "geography", "hive", "spiders"),
                         [](const auto& info) { return info.param; });

/// Follows the cases by the loser's values, as a reader would. Nothing if none applies.
std::optional<Assignment> followCases(const std::vector<FormulaCase>& cases, Assignment values) {
    for (const FormulaCase& one : cases) {
        if (std::ranges::all_of(one.given,
                                [&](Literal literal) { return values.value(literal) == true; })) {
            for (const Literal literal : one.answer) {
                values.set(literal);
            }
            return one.cases.empty() ? values : followCases(one.cases, values);
        }
    }
    return std::nullopt;
}

/// With every quantifier held to its value.
bool holdsWith(Formula formula, const Assignment& values) {
    Circuit circuit = circuitOf(formula);
    Gate all{Connective::And, {circuit.output}};
    for (Binding& binding : formula.prefix) {
        binding.quantifier = Quantifier::Exists;
        all.inputs.push_back(
            Signal::of(Literal::of(binding.variable, values.value(binding.variable) == true)));
    }
    circuit.output = {true, countOf(circuit.gates), false};
    circuit.gates.push_back(all);
    formula.matrix = circuit;
    return naiveTruth(formula);
}

TEST(Explanations, TheCasesOfRandomFormulasAndCircuitsWinAgainstEveryAssignment) {
    // In these, the helper variables of the CNF come between the formula's own.
    std::vector<Formula> formulas = {
        parse("forall a b c exists y: y <-> (a xor b xor c)"),
        parse("exists a b c forall y: y <-> (a xor b xor c)"),
        parse("exists a b forall c d exists y: (a xor b xor c) <-> (y xor d)")};
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        formulas.push_back(randomFormula(seed, {5, 2 + static_cast<int>(seed % 7)}));
        formulas.push_back(randomCircuit(seed, false));
    }
    for (const Formula& formula : formulas) {
        SCOPED_TRACE(&formula - formulas.data());
        const int variables = formula.variableCount();
        Budget unlimited;
        const FormulaStrategy strategy =
            strategyFor(*findGame("formula"), formula, Assignment(variables), unlimited);
        const bool isTrue = naiveTruth(formula);
        ASSERT_EQ(strategy.winner == Quantifier::Exists, isTrue);
        for (unsigned bits = 0; bits < 1U << variables; ++bits) {
            Assignment values(variables);
            for (int variable = 0; variable < variables; ++variable) {
                values.set(Literal::of(Variable(variable + 1), (bits >> variable & 1U) != 0));
            }
            const std::optional<Assignment> played = followCases(strategy.cases, values);
            ASSERT_TRUE(played);
            EXPECT_EQ(holdsWith(formula, played.value_or(values)), isTrue);
        }
    }
}

TEST(Explanations, WordsThatNoSearchConfirmsSayThatTheyAreCarriedOver) {
    const auto chain = chainFor(copycat, "hive");
    Budget unlimited;
    const Explanation carried = explainPosition(
        {.game = findGame("hive"), .board = chain->result(), .chain = chain}, unlimited);
    EXPECT_EQ(carried.evidence, Evidence::Reduction);
    EXPECT_THAT(carried.lines.back().text.english(), HasSubstr("carried over"));
    EXPECT_THAT(allLinesOf(explanationFor(chain)), testing::Not(HasSubstr("arried over")));
    EXPECT_THAT(allLinesOf(explanationFor(chainFor(tooEarly, "maze"))),
                HasSubstr("stays shut. (carried over)"));
}

TEST(Explanations, ABrokenRouteIsNotExplainedByItsFormula) {
    const Route& route = *std::ranges::find_if(builtInCatalog().routes(), [](const Route& one) {
        return one.faulty && one.sourceGame == "formula" && one.target().descriptor().id == "maze";
    });
    Budget unlimited;
    const auto chain =
        std::make_shared<const Chain>(must(buildChain({&route, showpieceOf(route)}, unlimited)));
    EXPECT_THAT(allLinesOf(explanationFor(chain)), testing::Not(HasSubstr("formula")));
}

TEST(Explanations, MovesShareALineOnlyIfTheWholeAnswerIsTheSame) {
    const Board board = boardOf(parse("forall x: exists y: y & (exists z: z <-> x)"));
    Budget unlimited;
    const std::string told =
        allLinesOf(searchAndExplain({findGame("formula"), board}, {}, unlimited));
    EXPECT_THAT(told, HasSubstr("z = true"));
    EXPECT_THAT(told, HasSubstr("z = false"));
}

TEST(Explanations, AMazesChaptersAreTheAssignmentsInTheOrderWalked) {
    const Explanation told = explanationFor(chainFor(copycat, "maze"));
    std::vector<std::vector<bool>> walked;
    for (const ExplanationLine& line : told.lines) {
        if (!line.values.empty()) {
            walked.push_back({line.values.at(0).value, line.values.at(1).value});
        }
    }
    EXPECT_EQ(walked, (std::vector<std::vector<bool>>{{true, true}, {false, false}}));
}

/// The winner's moves in the longest play, if it answers as the certificate says.
int longestWin(Match& match, const Replier& reply, Side winner) {
    if (match.outcome() != Outcome::Open) {
        return 0;
    }
    const bool isWinners = match.toMove() == winner;
    int longest = 0;
    for (const std::string& move :
         isWinners ? Line{reply(match).value_or("")} : match.legalMoves()) {
        must(match.play(move));
        longest = std::max(longest, longestWin(match, reply, winner) + (isWinners ? 1 : 0));
        match.undo();
    }
    return longest;
}

TEST(Explanations, WinsInNCountsTheLongestPlayOfTheStrategyOnRandomGraphs) {
    const Game& game = *findGame("geography");
    int counted = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        SolvedPosition position{&game, game.sample(seed)};
        position.verdict = solve("geography", position.board);
        position.certificate = std::make_shared<const Certificate>(position.verdict.certificate);
        Budget unlimited;
        const Explanation told = explainPosition(position, unlimited);
        const auto match = must(game.start(position.board, Depiction::On));
        const int length =
            longestWin(*match, game.replier(position.board, position.certificate),
                       told.outcome == Outcome::FirstWins ? Side::First : Side::Second);
        EXPECT_LE(told.lines.size(), 12);
        if (length > 0) {
            EXPECT_THAT(told.lines.front().text.english(),
                        testing::EndsWith(" in " + std::to_string(length) + "."));
            ++counted;
        }
    }
    EXPECT_GT(counted, 20);
}

TEST(Explanations, AFalseMazeOffersItsChoiceAndThenNamesTheClauseThatStaysShut) {
    ChainPlay play(chainFor(tooEarly, "maze"));
    Budget unlimited;
    const SourceChoice first = nextChoice(play, {}, unlimited);
    ASSERT_EQ(first.options.size(), 2);
    for (const MoveOption& option : first.options) {
        const SourceChoice end = nextChoice(play, {{first.sourceMoves, option.text}}, unlimited);
        EXPECT_TRUE(end.options.empty());
        EXPECT_THAT(end.prompt.english(), HasSubstr("stays shut"));
    }
}

std::vector<Chain> showpiecesOfThePapers() {
    std::vector<Chain> chains;
    for (const Route& route : builtInCatalog().routes()) {
        const std::string& game = route.target().descriptor().id;
        const bool isMain = &route == findRoute(route.sourceGame, game, "");
        if (isMain &&
            std::set<std::string>{"maze", "geography", "hive", "spiders", "snowman", "tumbleweed"}
                .contains(game)) {
            Budget unlimited;
            chains.push_back(must(buildChain({&route, showpieceOf(route)}, unlimited)));
        }
    }
    return chains;
}

TEST(Outlines, AShowpieceIsAboutFifteenStepsThatLeaveNoneOutAndIntroduceEachGadgetOnce) {
    for (const Chain& chain : showpiecesOfThePapers()) {
        SCOPED_TRACE(chain.route->name.english());
        const std::vector<StepGroup> groups = outlineOf(chain);
        const std::vector<ChainStep> steps = chain.steps();
        const auto gadgetAt = [&](int position) {
            const ChainStep which = steps[position - 1];
            return chain[which.link].stage.trace.step(which.step).gadget.value_or(GadgetMark()).id;
        };
        EXPECT_LE(groups.size(), 17);
        int last = 0;
        std::set<std::string> introduced = {""};
        for (const StepGroup& group : groups) {
            EXPECT_EQ(group.first, std::exchange(last, group.last) + 1);
            for (const int position : group.introductions) {
                EXPECT_TRUE(introduced.insert(gadgetAt(position)).second);
            }
        }
        EXPECT_EQ(last, countOf(steps));
        for (int position = 1; position <= last; ++position) {
            EXPECT_TRUE(introduced.contains(gadgetAt(position)));
        }
    }
}

TEST(Outlines, NoNameThatAReductionMadeUpForANodeIsShown) {
    const std::regex madeUp(R"(\b[a-z]+\d+\.[a-z0-9])");
    for (const Chain& chain : showpiecesOfThePapers()) {
        std::vector<Message> shown;
        for (const ChainLink& link : chain.links) {
            const Board& board = link.stage.board;
            for (const Step& step : link.stage.trace.steps()) {
                shown.insert(shown.end(), {step.title, step.caption});
            }
            for (const Origin& origin : link.stage.trace.origins()) {
                shown.push_back(origin.role);
            }
            if (board.kind() != BoardKind::Graph) {
                continue;
            }
            const PlaceNames names(board);
            for (const auto& [id, node] : board.nodes()) {
                shown.push_back(names[id]);
            }
            const auto match = must(link.game->start(board, Depiction::On));
            for (int move = 0; move < 12 && !match->options().empty(); ++move) {
                const std::vector<MoveOption> options = match->options();
                std::ranges::transform(options, std::back_inserter(shown), &MoveOption::label);
                must(match->play(options.back().text));
            }
        }
        std::set<std::string> texts;
        std::ranges::transform(shown, std::inserter(texts, texts.end()), &Message::english);
        std::erase_if(texts,
                      [&](const std::string& text) { return !std::regex_search(text, madeUp); });
        EXPECT_THAT(texts, testing::IsEmpty()) << chain.route->name.english();
    }
}

}  // namespace
}  // namespace gadgetry::test
