// What every game must do. A game gets these tests by being in the catalog.

#include <set>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/game/analysis.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/proofs.hpp"
#include "tests/support/test_games.hpp"

namespace gadgetry::test {
namespace {

/// An endless game's own tests compare its search with a plain one of fixed depth.
bool isFinite(const Game* game) {
    return !expectationsOf(*game).isEndless;
}

std::vector<const Game*> finiteGames() {
    std::vector<const Game*> games = everyGame();
    std::erase_if(games, std::not_fn(isFinite));
    return games;
}

class EveryGame : public testing::TestWithParam<const Game*> {
protected:
    static constexpr int seeds = 150;

    static const Game& game() { return *GetParam(); }

    static std::unique_ptr<Match> start(const Board& board) {
        return must(game().start(board, Depiction::On));
    }

    static std::string textOf(const Board& board) {
        Json json = Json::object();
        game().write(board, json);
        return formatJson(json);
    }

    static Board reread(const Board& board) {
        return must(guarded([&] { return game().read(JsonView::parse(textOf(board))); }));
    }

    static void playRandomly(Match& match, Random& random, int moves) {
        for (; moves > 0 && match.outcome() == Outcome::Open; --moves) {
            const Line legal = match.legalMoves();
            ASSERT_FALSE(legal.empty());
            must(match.play(legal[random.below(countOf(legal))]));
        }
    }
};

TEST_P(EveryGame, BoardsSurviveTheirText) {
    EXPECT_EQ(reread(game().blank()), game().blank());
    for (int seed = 0; seed < seeds; ++seed) {
        EXPECT_EQ(reread(game().sample(seed)), game().sample(seed)) << "seed " << seed;
    }
}

TEST_P(EveryGame, UndoRestoresKeyAndBoard) {
    for (int seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        const auto match = start(game().sample(seed));
        std::vector<std::pair<Key, Board>> history;
        while (match->outcome() == Outcome::Open && history.size() < 25) {
            history.emplace_back(match->key(), match->board());
            playRandomly(*match, random, 1);
        }
        for (; !history.empty(); history.pop_back()) {
            match->undo();
            ASSERT_EQ(match->key(), history.back().first) << "seed " << seed;
            ASSERT_EQ(match->board(), history.back().second) << "seed " << seed;
        }
    }
}

TEST_P(EveryGame, EqualKeysMeanEqualBoards) {
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const auto match = start(game().sample(seed));
        std::map<Key, Board> seen;
        for (int step = 0; step < 200; ++step) {
            ASSERT_EQ(seen.try_emplace(match->key(), match->board()).first->second, match->board())
                << "seed " << seed;
            if (match->outcome() != Outcome::Open) {
                must(match->goTo({}));
            } else {
                playRandomly(*match, random, 1);
            }
        }
    }
}

TEST_P(EveryGame, ASavedPositionResumesExactly) {
    Budget unlimited;
    for (int seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        const auto match = start(game().sample(seed));
        playRandomly(*match, random, random.below(10));
        const auto resumed = start(reread(match->board()));
        ASSERT_EQ(resumed->outcome(), match->outcome()) << "seed " << seed;
        ASSERT_EQ(resumed->toMove(), match->toMove()) << "seed " << seed;
        ASSERT_EQ(resumed->legalMoves(), match->legalMoves()) << "seed " << seed;
        ASSERT_EQ(resumed->perft(5, unlimited), match->perft(5, unlimited)) << "seed " << seed;
    }
}

TEST_P(EveryGame, MovesAreDistinctClickableAndRefusedWithAReason) {
    for (int seed = 0; seed < seeds; ++seed) {
        const auto match = start(game().sample(seed));
        std::set<std::string> texts;
        for (const MoveOption& option : match->options()) {
            EXPECT_TRUE(texts.insert(option.text).second);
            EXPECT_TRUE(!option.clicks.empty() || option.text == "pass");
        }
        const Key before = match->key();
        const Status played = match->play("no such move");
        ASSERT_FALSE(played);
        EXPECT_FALSE(played.error().cause.english().empty());
        EXPECT_EQ(match->key(), before);
    }
}

std::uint64_t countByPlaying(Match& match, int depth, bool placementsOnly) {
    if (depth == 0) {
        return 1;
    }
    std::uint64_t count = 0;
    for (const std::string& move : match.legalMoves()) {
        if (placementsOnly && move == "pass") {
            continue;
        }
        must(match.play(move));
        count += countByPlaying(match, depth - 1, placementsOnly);
        match.undo();
    }
    return count;
}

TEST_P(EveryGame, MoveCountsAreAsRecorded) {
    constexpr int depth = 4;
    const Expectations expected = expectationsOf(game());
    Budget unlimited;
    std::uint64_t total = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const auto match = start(game().sample(seed));
        const std::uint64_t count = countByPlaying(*match, depth, expected.perftSkipsPasses);
        EXPECT_EQ(match->perft(depth, unlimited), count);
        total += count;
    }
    EXPECT_EQ(total, expected.moveCount);
}

class EveryFiniteGame : public EveryGame {};

TEST_P(EveryFiniteGame, TheSolverAgreesWithANaiveOneAndItsProofsCheck) {
    std::set<Outcome> outcomes;
    for (int seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const auto match = start(game().sample(seed));
        playRandomly(*match, random, seed % 3 == 0 ? random.below(6) : 0);
        const Board board = match->board();
        const NaiveAnswer expected = naiveSolve(game(), board);
        Budget budget({.threads = 2});
        const Verdict verdict = must(game().solve(board, {.optimal = true}, budget));
        ASSERT_EQ(verdict.outcome, expected.outcome);
        outcomes.insert(verdict.outcome);
        if (game().descriptor().isPuzzle() && verdict.outcome != Outcome::FirstWins) {
            const Proof proof = prove(game(), board, verdict.outcome, nullptr, budget);
            EXPECT_EQ(proof.check.status, CheckStatus::Accepted) << proof.check.reason.english();
            continue;
        }
        if (game().descriptor().isPuzzle()) {
            EXPECT_EQ(verdict.cost, expected.shortest);
        }

        const auto replay = start(board);
        must(replay->goTo(verdict.line));
        if (verdict.outcome != Outcome::Draw) {
            EXPECT_EQ(replay->outcome(), verdict.outcome);
        }
        EXPECT_EQ(claimOf(verdict.certificate), verdict.outcome);
        EXPECT_EQ(must(game().check(board, verdict.certificate, budget)).status,
                  CheckStatus::Accepted);
    }
    EXPECT_GE(outcomes.size(), 2) << "the samples must not all end alike";
}

TEST_P(EveryGame, AProofIsRejectedWhereItsClaimIsFalse) {
    Budget unlimited;
    int tried = 0;
    const std::optional<std::int64_t> nodes =
        isFinite(&game()) ? std::nullopt : std::optional(2'000);
    for (int seed = 0; seed < seeds; ++seed) {
        Budget first({.nodes = nodes});
        Budget second({.nodes = nodes});
        const Board board = game().sample(seed);
        const Verdict verdict = must(game().solve(board, {}, first));
        const Board other = game().sample(seed + 1);
        if (verdict.outcome == Outcome::Open ||
            must(game().solve(other, {}, second)).outcome == verdict.outcome) {
            continue;
        }
        EXPECT_EQ(
            must(game().check(other, certificateFor(game(), board, verdict), unlimited)).status,
            CheckStatus::Rejected)
            << "seed " << seed;
        ++tried;
    }
    EXPECT_GT(tried, 5);
}

TEST_P(EveryFiniteGame, EachMoveIsMarkedWithItsOutcome) {
    for (int seed = 0; seed < 25; ++seed) {
        const Board board = game().sample(seed);
        const auto match = start(board);
        Budget unlimited;
        Line marked;
        markMoves(game(), board, unlimited, [&](const std::string& move, Outcome outcome) {
            must(match->goTo({move}));
            EXPECT_EQ(outcome, naiveSolve(game(), match->board()).outcome) << "seed " << seed;
            marked.push_back(move);
        });
        must(match->goTo({}));
        EXPECT_TRUE(std::ranges::is_permutation(marked, match->legalMoves()));
    }
}

TEST_P(EveryFiniteGame, ASpentBudgetNeverGivesAWrongAnswer) {
    int unknown = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const Board board = game().sample(seed);
        const Outcome expected = naiveSolve(game(), board).outcome;
        for (const int nodes : {0, 1, 3, 10}) {
            Budget budget({.nodes = nodes});
            const Verdict verdict = must(game().solve(board, {}, budget));
            if (verdict.outcome == Outcome::Open) {
                EXPECT_EQ(budget.reason(), StopReason::Nodes);
            } else {
                EXPECT_EQ(verdict.outcome, expected) << "seed " << seed;
            }
            unknown += verdict.outcome == Outcome::Open ? 1 : 0;
        }
    }
    EXPECT_GT(unknown, 0);
}

std::string gameName(const testing::TestParamInfo<const Game*>& info) {
    std::string name = info.param->descriptor().id;
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Games, EveryFiniteGame, testing::ValuesIn(finiteGames()), gameName);
INSTANTIATE_TEST_SUITE_P(Games, EveryGame, testing::ValuesIn(everyGame()), gameName);

}  // namespace
}  // namespace gadgetry::test
