#include "core/games/schaefer/schaefer.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/explain/undrawn_gadgets.hpp"
#include "core/games/schaefer/lab/winner_check.hpp"
#include "core/games/schaefer/rules/rules.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/random_formula.hpp"
#include "core/registry/route_map.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

/// Plays the winner's replies against every line of the loser, passes included, and gives a play
/// that they do not win. `memory` names what they depend on besides the position.
class EveryLineOfTheLoser {
public:
    using Memory = std::function<std::string(const Match&)>;

    EveryLineOfTheLoser(const Board& board, Outcome winner, Replier reply, Memory memory)
        : match_(must(schaefer::game().start(board, Depiction::Off))),
          winner_(winner),
          reply_(std::move(reply)),
          memory_(std::move(memory)) {}

    std::optional<Line> findUpset() {
        if (match_->outcome() != Outcome::Open) {
            return match_->outcome() == winner_ ? std::nullopt : std::optional(match_->line());
        }
        const bool isWinners = winFor(match_->toMove()) == winner_;
        if (!isWinners && !seen_.emplace(match_->key(), memory_(*match_)).second) {
            return std::nullopt;
        }
        for (const std::string& move :
             isWinners ? Line{reply_(*match_).value_or("")} : match_->legalMoves()) {
            if (!match_->play(move)) {
                return match_->line();
            }
            if (std::optional<Line> upset = findUpset()) {
                return upset;
            }
            match_->undo();
        }
        return std::nullopt;
    }

private:
    std::unique_ptr<Match> match_;
    Outcome winner_;
    Replier reply_;
    Memory memory_;
    std::set<std::pair<Key, std::string>> seen_;
};

Outcome winnerByTruth(const Formula& formula) {
    return naiveTruth(formula) ? Outcome::FirstWins : Outcome::SecondWins;
}

/// The adviser's best move changes from one question to the next wherever both values are as good.
Adviser fickleAdviserFor(const Formula& formula) {
    return [formula, asked = 0](const Line& values) mutable -> std::optional<Advice> {
        const auto isTrueAfter = [&formula](const Line& given) {
            Formula rest = formula;
            for (std::size_t place = 0; place < given.size(); ++place) {
                rest.prefix[place].quantifier = Quantifier::Exists;
                std::get<Cnf>(rest.matrix).push_back({{std::stoi(given[place])}});
            }
            return naiveTruth(rest);
        };
        const bool isTrue = isTrueAfter(values);
        Advice advice{"", isTrue ? Outcome::FirstWins : Outcome::SecondWins};
        if (values.size() < formula.prefix.size()) {
            const Literal literal =
                Literal::of(formula.prefix[values.size()].variable, ++asked % 2 == 0);
            Line longer = values;
            longer.push_back(std::to_string(literal.dimacs));
            advice.move =
                std::to_string((isTrueAfter(longer) == isTrue ? literal : !literal).dimacs);
        }
        return advice;
    };
}

void expectProofsStrategyWins(const Formula& formula) {
    const Chain chain = reduce(boardOf(formula), "schaefer");
    const Guide& guide = *chain.links.back().stage.guide;
    const Adviser adviser = fickleAdviserFor(formula);
    const auto guided = must(schaefer::game().start(chain.result(), Depiction::Off));
    const auto reply = [&](const Match& match) -> std::optional<std::string> {
        must(guided->goTo(match.line()));
        const Line moves = guide.follow(*guided, adviser);
        return moves.empty() ? std::nullopt : std::optional(moves.front());
    };
    // The guide remembers the values that were chosen before the first stray move.
    const auto memory = [&](const Match& match) {
        must(guided->goTo(match.line()));
        const bool hasStrayed = !guide.read(*guided);
        while (!guide.read(*guided)) {
            guided->undo();
        }
        return testing::PrintToString(std::pair(hasStrayed, guide.read(*guided)));
    };
    EXPECT_EQ(
        EveryLineOfTheLoser(chain.result(), winnerByTruth(formula), reply, memory).findUpset(),
        std::nullopt)
        << must(writeTypedFormula(formula));
}

TEST(SchaefersPass, ItHandsOverTheMoveAndSurvivesSaving) {
    const auto match =
        must(schaefer::game().start(boardOf(parse("exists a b c: a | b | c")), Depiction::On));
    const Key start = match->key();
    must(match->goTo({"pass", "a", "pass"}));
    const Board saved =
        must(readDocument(builtInCatalog(), writeDocument({&schaefer::game(), match->board()})))
            .board;
    EXPECT_EQ(saved, match->board());
    EXPECT_EQ(schaefer::sideToMove(saved), Side::Second);
    must(match->goTo({"pass", "pass"}));
    EXPECT_EQ(match->key(), start);
    EXPECT_FALSE(
        schaefer::game().requireValid(position("schaefer", R"({"text": "a | b", "false": [1]})")));
}

/// The naive solver plays the passes, and the game's own never does.
TEST(SchaefersPass, ItChangesNoWinnerAndNeverHelps) {
    int harmful = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const Board board = schaefer::randomPositiveCnf(seed, 5);
        const auto match = must(schaefer::game().start(board, Depiction::On));
        must(match->play("pass"));
        const Outcome before = naiveSolve(schaefer::game(), board).outcome;
        const Outcome after = naiveSolve(schaefer::game(), match->board()).outcome;
        EXPECT_EQ(solve("schaefer", board).outcome, before) << "seed " << seed;
        EXPECT_EQ(solve("schaefer", match->board()).outcome, after) << "seed " << seed;
        EXPECT_TRUE(before == Outcome::FirstWins || after == Outcome::SecondWins)
            << "seed " << seed;
        harmful += before != after ? 1 : 0;
    }
    EXPECT_GT(harmful, 3);
}

Certificate withoutAnswersToPasses(Certificate certificate) {
    for (auto& branches : std::get<StrategyProof>(certificate).strategies.front().nodes) {
        std::erase_if(branches, [](const Strategy::Branch& one) { return one.move == "pass"; });
    }
    return certificate;
}

void expectAcceptedAndWinning(const Board& board, const Certificate& certificate) {
    Budget unlimited;
    const CheckReport report = must(schaefer::game().check(board, certificate, unlimited));
    EXPECT_EQ(report.status, CheckStatus::Accepted);
    EXPECT_THAT(report.reason.english(), HasSubstr("Claim 2"));
    const Replier reply =
        schaefer::game().replier(board, std::make_shared<const Certificate>(certificate));
    const auto wholeLine = [](const Match& match) { return testing::PrintToString(match.line()); };
    EXPECT_EQ(EveryLineOfTheLoser(board, claimOf(certificate), reply, wholeLine).findUpset(),
              std::nullopt);
}

TEST(SchaefersPass, AStrategyThatKnowsNoneIsAcceptedAndStillWins) {
    const Document old = load(testData("version-1/schaefer.gadgetry"));
    ASSERT_TRUE(old.proof);
    const Certificate saved = *old.proof.value_or(SavedProof()).certificate;
    expectAcceptedAndWinning(old.board, saved);
    Budget unlimited;
    EXPECT_EQ(must(schaefer::game().check(boardOf(parse("exists a b c d: (a | b) & (c | d)")),
                                          saved, unlimited))
                  .status,
              CheckStatus::Rejected);
    for (int seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board board = reduce(boardOf(randomFormula(seed, {2, 2})), "schaefer").result();
        expectAcceptedAndWinning(board,
                                 withoutAnswersToPasses(solve("schaefer", board).certificate));
    }
}

TEST(SchaefersReduction, RedWinsExactlyTheTrueFormulas) {
    std::map<Outcome, int> outcomes;
    for (int seed = 0; seed < 200; ++seed) {
        const int variables = 2 + seed % 4;
        const Formula formula = randomFormula(seed, {variables, variables + 1, 2, 3});
        const Board built = reduce(boardOf(formula), "schaefer").result();
        EXPECT_LE(built.formula()->variableCount(), 4 * variables + 1);
        EXPECT_EQ(solve("schaefer", built, {.certificate = false}).outcome, winnerByTruth(formula))
            << "seed " << seed;
        ++outcomes[winnerByTruth(formula)];
    }
    EXPECT_GT(std::min(outcomes[Outcome::FirstWins], outcomes[Outcome::SecondWins]), 40);
}

TEST(SchaefersReduction, TheProofsStrategiesBeatEveryLine) {
    for (const char* prefix : {"A", "E", "AA", "AE", "EA", "EE"}) {
        for (const Formula& formula : schaefer::smallFormulas(prefix)) {
            expectProofsStrategyWins(formula);
        }
    }
    // In the first, White can ask for z before y, and Red has two ways to make them differ.
    for (const char* text : {"forall x exists y z: (y | z) & (!y | !z)",
                             "forall x y exists z: (x | y | z) & (!x | !z) & (!y | !z)",
                             "exists x forall y exists z: (x | y) & (y | !z) & (!y | z)",
                             "forall x exists y forall z: (x | y) & (!y | z)",
                             "exists x y forall z: (x | y) & (!x | z) & (!y | !z)"}) {
        expectProofsStrategyWins(parse(text));
    }
}

TEST(SchaefersReduction, ALongPrefixIsRefusedBeforeItsGuardsAreBuilt) {
    Formula formula = randomFormula(1, {20'000, 1});
    Budget unlimited;
    const Result<Chain> chain =
        buildChain({findRoute("formula", "schaefer", ""), boardOf(std::move(formula))}, unlimited);
    ASSERT_FALSE(chain);
    EXPECT_THAT(chain.error().cause.english(), HasSubstr("limit"));
}

TEST(SchaefersReduction, ItStandsBetweenFormulasAndTumbleweedOnTheMap) {
    const std::vector<const Game*> path = {findGame("formula"), findGame("schaefer"),
                                           findGame("tumbleweed")};
    EXPECT_EQ(gamesAlong(*findRoute("formula", "tumbleweed", "guards-race")), path);
    const RouteMap map = routeMap(builtInCatalog());
    for (std::size_t column = 0; column < path.size(); ++column) {
        EXPECT_THAT(map.columns[column], testing::Contains(path[column]));
    }
}

/// A cheat gains nothing: Red wins these formulas unless it is Red who strays.
void expectCheatFails(const Demonstration& cheat) {
    const auto match = must(schaefer::game().start(cheat.play.board, Depiction::On));
    must(match->goTo(cheat.play.moves));
    const bool isWhites = cheat.title.english().starts_with("White");
    EXPECT_EQ(solve("schaefer", match->board(), {.certificate = false}).outcome,
              isWhites ? Outcome::FirstWins : Outcome::SecondWins)
        << cheat.title.english();
}

TEST(SchaefersGadgets, EachPassesAndEachBrokenOneFails) {
    const UndrawnGadgets& gadgets = *schaefer::game().ability<UndrawnGadgets>();
    for (const UndrawnGadget& gadget : gadgets.undrawnGadgets()) {
        SCOPED_TRACE(gadget.id);
        Budget unlimited;
        const GadgetDemonstrations all =
            gadgets.demonstrateUndrawn(gadget.id, unlimited).value_or(GadgetDemonstrations());
        EXPECT_EQ(all.status, gadget.broken ? CheckStatus::Rejected : CheckStatus::Accepted)
            << all.reason.english();
        EXPECT_FALSE(all.plays.empty());
        for (const Demonstration& shown : all.plays) {
            if (shown.kind == Demonstration::Kind::Cheat) {
                expectCheatFails(shown);
            }
        }
        Budget spent({.nodes = 0});
        EXPECT_EQ(gadgets.demonstrateUndrawn(gadget.id, spent).value_or(all).status,
                  CheckStatus::OutOfBudget);
    }
}

}  // namespace
}  // namespace gadgetry::test
