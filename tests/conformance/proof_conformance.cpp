// The second statements of the rules, and each kind of certificate that shows who wins and no more.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/board/formula_board.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/ncl/reduction/random_instance.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/proofs.hpp"
#include "tests/support/tumbleweed_boards.hpp"

namespace gadgetry::test {
namespace {

/// A puzzle without a move is lost, but its referee need not say so.
void expectSameRulings(const Match& match, Referee& referee, bool isPuzzle) {
    if (!isPuzzle || match.outcome() != Outcome::SecondWins) {
        ASSERT_EQ(referee.outcome(), match.outcome());
    }
    if (referee.outcome() == Outcome::Open) {
        ASSERT_EQ(referee.toMove(), match.toMove());
        const Line own = referee.legalMoves();
        const Line expected = match.legalMoves();
        ASSERT_EQ(std::set(own.begin(), own.end()), std::set(expected.begin(), expected.end()));
    }
}

void playBothRandomly(const Game& game, const Board& board, int seed, int plies) {
    SCOPED_TRACE(game.descriptor().id + ", seed " + std::to_string(seed));
    const auto match = must(game.start(board, Depiction::Off));
    const auto referee = game.ability<SecondRules>()->referee(board);
    Random random(seed);
    std::map<Key, Key> keys;
    for (int ply = 0; ply < plies && !testing::Test::HasFatalFailure(); ++ply) {
        expectSameRulings(*match, *referee, game.descriptor().isPuzzle());
        ASSERT_EQ(keys.try_emplace(referee->key(), match->key()).first->second, match->key());
        const Line legal = match->legalMoves();
        if (!match->line().empty() && (legal.empty() || random.oneIn(6))) {
            match->undo();
            referee->undo();
        } else if (!legal.empty()) {
            const std::string& move = legal[random.below(countOf(legal))];
            must(match->play(move));
            ASSERT_TRUE(referee->play(move)) << move;
        }
    }
}

TEST(SecondRules, RuleAsTheGamesOwnDoInRandomPlay) {
    std::set<std::string> games;
    for (const Game* game : builtInCatalog().games()) {
        if (game->ability<SecondRules>() == nullptr) {
            continue;
        }
        games.insert(game->descriptor().id);
        for (int seed = 0; seed < 100; ++seed) {
            playBothRandomly(*game, seed < 3 ? game->blank() : game->sample(seed), seed, 60);
        }
    }
    EXPECT_THAT(games, testing::IsSupersetOf({"hive", "maze", "ncl", "snowman", "tumbleweed"}));
}

TEST(SecondRules, KnowEveryBugOfHive) {
    const Board all = hive::newGame({hive::mosquito, hive::ladybug, hive::pillbug});
    for (int seed = 0; seed < 20; ++seed) {
        playBothRandomly(*findGame("hive"), all, seed, 200);
    }
}

/// A board with a certificate of that kind, and a like board with the other answer.
struct ProofCase {
    const char* name;
    const char* game;
    const char* kind;
    std::function<Board()> board;
    std::function<Board()> otherAnswer;
    /// Each of these must spoil it.
    std::vector<std::function<void(Json&)>> forgeries;
};

std::function<Board()> reducedFrom(const char* formula, const char* game) {
    return [=] { return reduce(boardOf(parse(formula)), game).result(); };
}

std::function<void(Json&)> halved(const char* pointer) {
    return [=](Json& proof) {
        Json& part = proof.at(Json::json_pointer(pointer));
        if (!part.is_string()) {
            part.erase(part.begin() + static_cast<int>(part.size() / 2), part.end());
            return;
        }
        // In whole dozens of numbers, so that it still reads.
        std::istringstream words(part.get<std::string>());
        const std::vector<std::string> all{std::istream_iterator<std::string>(words), {}};
        std::string text;
        for (std::size_t index = 0; index < all.size() / 24 * 12; ++index) {
            text += all[index] + " ";
        }
        part = text;
    };
}

std::function<void(Json&)> replaced(const char* pointer, const Json& value) {
    return [=](Json& proof) { proof[Json::json_pointer(pointer)] = value; };
}

/// Enough variables that the solver preprocesses them.
Board chainOfEquivalences(bool isTrue) {
    std::string prefix = "forall";
    std::string inner = " exists";
    std::string matrix = isTrue ? "(y0 | !y0)" : "(y0 | y1)";
    for (int index = 0; index < 25; ++index) {
        const std::string number = std::to_string(index);
        prefix += " x" + number;
        inner += " y" + number;
        matrix.append(" & (x").append(number).append(" <-> y").append(number).append(")");
    }
    return boardOf(parse(prefix + inner + ": " + matrix));
}

Board tumbleweedExample(const char* name) {
    return load(std::string(GADGETRY_SOURCE_DIR "/resources/examples/tumbleweed/") + name).board;
}

void makeEverythingHopeless(Json& proof) {
    proof["unions"] = Json::array({Json::array({0, 1, "0 0 -1"})});
}

std::vector<ProofCase> proofCases() {
    return {
        {"positions",
         "doom",
         "positions",
         reducedFrom("forall x: x", "doom"),
         reducedFrom("exists x: x", "doom"),
         {halved("/walk"), replaced("/walk", "")}},
        {"maze",
         "maze",
         "maze-positions",
         reducedFrom("exists y forall x: x <-> y", "maze"),
         reducedFrom("exists y forall x: (x | y) & (!x | y)", "maze"),
         {halved("/positions"),
          [](Json& proof) { std::swap(proof["positions"], proof["cut_off"]); },
          replaced("/opened/0/1", "0 1 2 3 4 5 6 7 8 9")}},
        {"ncl",
         "ncl",
         "ncl-regions",
         reducedFrom("exists y forall x: x <-> y", "ncl"),
         reducedFrom("exists y forall x: (x | y) & (!x | y)", "ncl"),
         {halved("/unions"), halved("/unions/0/2"), makeEverythingHopeless}},
        {"snowman",
         "snowman",
         "snowman-zones",
         reducedFrom("forall x: x", "snowman"),
         reducedFrom("forall x: x | !x", "snowman"),
         {halved("/unions"), halved("/zones"), halved("/groups"), halved("/outlines/0/visits"),
          replaced("/outlines/0", {{"goals", {false}}}), makeEverythingHopeless}},
        {"doors",
         "tumbleweed",
         "tumbleweed-tree",
         reducedFrom("exists a b c d: (a|b) & (c|d)", "tumbleweed"),
         reducedFrom("exists a b c d: (a|b) & c & d", "tumbleweed"),
         {replaced("/claim", "second"), halved("/territories"),
          [](Json& proof) { proof["tree"].back().erase("branches"); },
          [](Json& proof) { proof["tree"].back().erase("threats"); },
          replaced("/territories/0/inside", "0 0")}},
        {"endgame",
         "tumbleweed",
         "tumbleweed-tree",
         [] { return tumbleweedExample("1-endgame.gadgetry"); },
         [] { return withLead(tumbleweedExample("1-endgame.gadgetry"), -8); },
         {halved("/strategies/0/nodes"), replaced("/strategies/0/nodes/1", Json::array()),
          replaced("/claim", "draw")}},
        {"rewrites",
         "formula",
         "qbf-rewrites",
         [] { return chainOfEquivalences(true); },
         [] { return chainOfEquivalences(false); },
         {halved("/rewrites"), replaced("/player", "forall"), replaced("/rewrites", "1 0 0 1")}}};
}

class EveryKindOfProof : public testing::TestWithParam<ProofCase> {};

TEST_P(EveryKindOfProof, PassesWholeAndIsRejectedForgedOrOnABoardWithTheOtherAnswer) {
    const ProofCase& given = GetParam();
    const Game& game = *findGame(given.game);
    const Board board = given.board();
    const Verdict verdict =
        solve(given.game, board, {.certificate = game.descriptor().id == "formula"});
    const Certificate certificate = certificateFor(game, board, verdict);
    ASSERT_EQ(claimOf(certificate), verdict.outcome);
    const CheckReport whole = checkAsText(
        game, board, certificate, [&](Json& proof) { EXPECT_EQ(proof["kind"], given.kind); });
    ASSERT_EQ(whole.status, CheckStatus::Accepted) << whole.reason.english();
    for (std::size_t index = 0; index < given.forgeries.size(); ++index) {
        EXPECT_EQ(checkAsText(game, board, certificate, given.forgeries[index]).status,
                  CheckStatus::Rejected)
            << "forgery " << index;
    }
    const Board other = given.otherAnswer();
    // A solvable Snowman level of a formula is beyond search, but is not found unsolvable either.
    Budget brief({.nodes = 20'000});
    ASSERT_NE(must(game.solve(other, {.certificate = false}, brief)).outcome, verdict.outcome);
    EXPECT_EQ(checkAsText(game, other, certificate).status, CheckStatus::Rejected);
}

INSTANTIATE_TEST_SUITE_P(Kinds, EveryKindOfProof, testing::ValuesIn(proofCases()),
                         [](const auto& info) { return info.param.name; });

void expectCheckedAnswer(const char* id, const Board& board, Outcome expected) {
    const Game& game = *findGame(id);
    Budget budget({.nodes = 3'000'000});
    const Verdict verdict = must(game.solve(board, {}, budget));
    ASSERT_EQ(verdict.outcome, expected);
    Budget unlimited;
    const CheckReport report =
        must(game.check(board, certificateFor(game, board, verdict), unlimited));
    EXPECT_EQ(report.status, CheckStatus::Accepted) << report.reason.english();
}

TEST(WhatAClassTypes, IsDecidedAndCheckedOnTheBareBoard) {
    for (const auto& [game, shape] : {std::pair("spiders", FormulaShape{3, 3, 2, 3}),
                                      std::pair("maze", FormulaShape{3, 3, 2, 3}),
                                      std::pair("ncl", FormulaShape{2, 2, 2, 2})}) {
        std::set<bool> truths;
        for (int seed = 0; seed < 6; ++seed) {
            SCOPED_TRACE(game + std::to_string(seed));
            const Formula formula = randomFormula(seed, shape);
            const bool truth = naiveTruth(formula);
            expectCheckedAnswer(game, reduce(boardOf(formula), game).result(),
                                truth ? Outcome::FirstWins : Outcome::SecondWins);
            truths.insert(truth);
        }
        EXPECT_EQ(truths.size(), 2) << game;
    }
}

TEST(WhatAClassTypes, UnsolvableGraphsOfSixVerticesGiveCheckedSnowmanLevels) {
    int unsolvable = 0;
    for (int seed = 0; seed < 30; ++seed) {
        const Board graph = ncl::randomInstance(seed, 6);
        if (naiveSolve(*findGame("ncl"), graph).outcome == Outcome::SecondWins) {
            SCOPED_TRACE("seed " + std::to_string(seed));
            Budget unlimited;
            const Chain chain =
                must(buildChain({findRoute("ncl", "snowman", ""), graph}, unlimited));
            expectCheckedAnswer("snowman", chain.result(), Outcome::SecondWins);
            ++unsolvable;
        }
    }
    EXPECT_GT(unsolvable, 5);
}

}  // namespace
}  // namespace gadgetry::test
