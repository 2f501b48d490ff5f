#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/frameworks/tiles/tile_game.hpp"
#include "core/games/boulder_dash/solver/chamber_search.hpp"
#include "core/games/pipe_mania/rules/physics.hpp"
#include "core/games/skweek/rules/physics.hpp"
#include "core/lab/gadget_check.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;
using TileRows = std::vector<std::string>;

const tiles::TileGame& tileGame(const std::string& id) {
    return dynamic_cast<const tiles::TileGame&>(*findGame(id));
}

std::unique_ptr<Match> afterLetters(const std::string& id, const Board& board,
                                    const std::string& letters) {
    auto match = must(findGame(id)->start(board, Depiction::On));
    for (const char letter : letters) {
        must(match->play({&letter, 1}));
    }
    return match;
}

void expectPlay(const std::string& id, const TileRows& before, const std::string& letters,
                const TileRows& after) {
    EXPECT_EQ(afterLetters(id, tileGame(id).draw(before), letters)->board(),
              tileGame(id).draw(after))
        << id << ": " << letters;
}

TEST(BoulderDash, ThingsFallAndRollOffEdgesButNotOffDirt) {
    expectPlay("boulder-dash", {"x@o..", "####.", "####."}, "r", {"x.@..", "####.", "####o"});
    expectPlay("boulder-dash", {"x@o..", "###:.", "####."}, "r", {"x.@o.", "###:.", "####."});
    expectPlay("boulder-dash", {"x#o#", "#@:.", "####"}, "rr", {"x#.#", "#.o@", "####"});
}

TEST(BoulderDash, AFallingBoulderKillsAndTwoCannotBePushed) {
    const tiles::TileGame& game = tileGame("boulder-dash");
    EXPECT_EQ(afterLetters("boulder-dash", game.draw({"#o#", "#@#", "#.x"}), "d")->outcome(),
              Outcome::SecondWins);
    EXPECT_THAT(
        afterLetters("boulder-dash", game.draw({"x@oo."}), "")->play("r").error().cause.english(),
        HasSubstr("into an empty cell"));
    EXPECT_EQ(afterLetters("boulder-dash", game.draw({"@x*"}), "r")->outcome(), Outcome::Open);
    EXPECT_EQ(afterLetters("boulder-dash", game.draw({"@x*"}), "rrl")->outcome(),
              Outcome::FirstWins);
}

/// Troughs with pits and stacked boulders, side by side between rooms.
Board randomTroughs(int seed) {
    Random random(seed);
    TileRows rows = {"@.", "##", "##"};
    for (int trough = 0; trough < 2; ++trough) {
        const int length = random.between(3, 6);
        for (int x = 0; x < length; ++x) {
            const bool isEnd = x == 0 || x + 1 == length;
            const char inside = isEnd ? '.' : "..o:*"[random.below(5)];
            rows[0] += isEnd ? '.' : (inside != '.' && random.oneIn(2) ? 'o' : '#');
            rows[1] += inside;
            rows[2] += inside == '.' && !isEnd && random.oneIn(2) ? '.' : '#';
        }
        rows[0] += trough == seed % 2 ? ".x." : "...";
        rows[1] += "###";
        rows[2] += "###";
    }
    return tileGame("boulder-dash").draw(rows);
}

TEST(BoulderDash, TheSearchByChambersAgreesWithAPlainOne) {
    std::map<Outcome, int> decided;
    for (int seed = 0; seed < 600; ++seed) {
        const Board board = randomTroughs(seed);
        const boulders::BoulderPhysics cave(board);
        Budget unlimited;
        const std::optional<Verdict> verdict = searchChambers(cave, {}, unlimited);
        if (!verdict) {
            continue;
        }
        ++decided[verdict->outcome];
        ASSERT_EQ(verdict->outcome, cave.Physics::solve({}, unlimited).outcome) << "seed " << seed;
        if (verdict->outcome == Outcome::FirstWins) {
            ASSERT_EQ(must(findGame("boulder-dash")->check(board, verdict->certificate, unlimited))
                          .status,
                      CheckStatus::Accepted)
                << "seed " << seed;
        }
    }
    EXPECT_GT(decided[Outcome::FirstWins], 20);
    EXPECT_GT(decided[Outcome::SecondWins], 20);
}

TEST(Skweek, TheBallSlidesPaintsAndLeavesHoles) {
    expectPlay("skweek", {"@~~bcb#b"}, "r", {".~~@cb#b"});
    expectPlay("skweek", {"@~~bcb#b"}, "rrr", {".~~.o@#b"});
    EXPECT_EQ(afterLetters("skweek", tileGame("skweek").draw({"@cb#b"}), "rrl")->outcome(),
              Outcome::SecondWins);
    EXPECT_EQ(afterLetters("skweek", tileGame("skweek").draw({"@~~", "##b"}), "rd")->outcome(),
              Outcome::FirstWins);
}

TEST(PipeMania, APipeCrossesOnlyItsStraightPiecesAndThoseCountTwice) {
    Board board = tileGame("pipe-mania").draw({"...", "@..", "..."});
    board.setSetting(pipes::lengthSetting, 6);
    EXPECT_EQ(afterLetters("pipe-mania", board, "rruldd")->outcome(), Outcome::FirstWins);
    EXPECT_EQ(afterLetters("pipe-mania", board, "rruld")->legalMoves(), Line{"d"});
    EXPECT_FALSE(afterLetters("pipe-mania", board, "rurd")->play("l"));
}

TEST(TileGames, WhatIsCalledHopelessCannotBeSolved) {
    for (const char* id : {"skweek", "pipe-mania"}) {
        int hopeless = 0;
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const auto match = must(tileGame(id).start(tileGame(id).sample(seed), Depiction::On));
            for (int moves = seed % 6; moves > 0 && match->outcome() == Outcome::Open; --moves) {
                must(match->play(match->legalMoves()[random.below(countOf(match->legalMoves()))]));
            }
            const auto physics = tileGame(id).physicsOf(match->board());
            if (dynamic_cast<const tiles::Walker&>(*physics).isHopeless(physics->initial())) {
                ++hopeless;
                ASSERT_EQ(naiveSolve(tileGame(id), match->board()).outcome, Outcome::SecondWins)
                    << id << seed;
            }
        }
        EXPECT_GT(hopeless, 20) << id;
    }
}

TEST(Doom, ASectorCarriesTheMarineUpToALedge) {
    const auto level = [](const std::string& side) {
        return position(
            "doom",
            R"({"rows": ["@..2x"], "things": [{"x": 2, "y": 0, "kind": "sector", "id": "a", "variant": 1},
            {"x": 1, "y": 0, "kind": "line", "raises": ["a"], "variant": )" +
                side + "}]}");
    };
    EXPECT_EQ(afterLetters("doom", level("2"), "rrrr")->outcome(), Outcome::FirstWins);
    EXPECT_THAT(afterLetters("doom", level("0"), "r")->play("r").error().cause.english(),
                HasSubstr("too high"));
}

TEST(PrinceOfPersia, HeClimbsJumpsAndDiesOfALongFall) {
    const tiles::TileGame& game = tileGame("prince-of-persia");
    EXPECT_EQ(afterLetters("prince-of-persia", game.draw({".x", "@#"}), "u")->outcome(),
              Outcome::FirstWins);
    EXPECT_FALSE(afterLetters("prince-of-persia", game.draw({"#x", "@#"}), "")->play("u"));
    const Board pit = game.draw({"@.x", "#.#", "#.#", "#.#"});
    EXPECT_EQ(afterLetters("prince-of-persia", pit, "j")->outcome(), Outcome::FirstWins);
    EXPECT_EQ(afterLetters("prince-of-persia", pit, "r")->outcome(), Outcome::SecondWins);
    EXPECT_EQ(afterLetters("prince-of-persia", game.draw({"@.x", "#.#", "#.#"}), "r")->outcome(),
              Outcome::Open);
}

TEST(PrinceOfPersia, AClosedGateIsAFloorUntilItOpens) {
    const Board level = position("prince-of-persia", R"({"rows": ["..x", "@.#"], "things": [
        {"x": 1, "y": 1, "kind": "gate", "id": "a"}, {"x": 1, "y": 0, "kind": "plate", "opens": ["a"]}]})");
    EXPECT_EQ(afterLetters("prince-of-persia", level, "u")->board().find(PieceKind(0)),
              ElementId::of({1, 1}));
    EXPECT_FALSE(findGame("prince-of-persia")
                     ->requireValid(tileGame("prince-of-persia").draw({"@x", ".."})));
}

TEST(TileLab, ACrossingThatKillsIsNone) {
    const Gadget trap{findGame("boulder-dash"),
                      "",
                      tileGame("boulder-dash").draw({"#######", "#ooooo#", "#:::::#"}),
                      {{{"a", ElementId::of({1, 2})}, {"b", ElementId::of({5, 2})}},
                       StandardContract::SingleUse}};
    Budget unlimited;
    EXPECT_EQ(must(checkGadget(*findGame("boulder-dash")->workbench(), trap, unlimited)).status,
              CheckStatus::Rejected);
}

TEST(PuzzleBobble, AChainNeedsThreeAtEachStepAndWhatIsLooseFalls) {
    const auto level = [](const std::string& rainbows) {
        return position("puzzle-bobble", R"({"rows": ["  a", " )" + rainbows +
                                             R"(", "  k k", "", "", "", "    ^"]})");
    };
    EXPECT_EQ(solve("puzzle-bobble", level("* * *")).cost, 1);
    // Two turn black, and take a shot of their own.
    EXPECT_EQ(solve("puzzle-bobble", level("* *")).cost, 2);
    EXPECT_EQ(solve("puzzle-bobble", level("# * *")).outcome, Outcome::SecondWins);
}

TEST(PuzzleBobble, AShotThatPopsNothingTakesASpareOne) {
    const std::string rows = R"({"rows": ["  a", "   r", "", "", "", "   ^"])";
    EXPECT_EQ(solve("puzzle-bobble", position("puzzle-bobble", rows + "}")).outcome,
              Outcome::SecondWins);
    EXPECT_EQ(solve("puzzle-bobble", position("puzzle-bobble", rows + R"(, "spare_shots": 1})"),
                    {.optimal = true})
                  .cost,
              2);
}

TEST(Light, OnlyThePlayerCanTurnTwoPolarisersApart) {
    const TileRows rows = {">-|x"};
    EXPECT_EQ(solve("mindbender", tileGame("mindbender").draw(rows)).line, Line{"2,0"});
    EXPECT_EQ(solve("deflektor", tileGame("deflektor").draw(rows)).outcome, Outcome::SecondWins);
    EXPECT_EQ(solve("deflektor", tileGame("deflektor").draw({">||x"})).line, Line(4, "pass"));
}

TEST(Light, AKnightsMoveIsBlockedByEitherCellThatItPasses) {
    for (const auto& [row, outcome] :
         {std::pair("##.x", Outcome::FirstWins), std::pair("###x", Outcome::SecondWins)}) {
        EXPECT_EQ(solve("deflektor", tileGame("deflektor").draw({">m.#", row})).outcome, outcome)
            << row;
    }
}

TEST(Light, TheSearchesByBeamsAndByTheGraphAgreeWithAPlainOne) {
    for (const char* id : {"mindbender", "deflektor"}) {
        std::map<Outcome, int> met;
        for (int seed = 0; seed < 250; ++seed) {
            Random random(seed);
            TileRows rows = tiles::randomRows(random, {4, 3}, "##....", "x//-|*");
            for (int y = 0; y < countOf(rows); ++y) {
                rows[y].insert(0, y == 1 ? ">m" : "#.");
            }
            const Board board = seed % 2 == 0 ? tileGame(id).draw(rows) : tileGame(id).sample(seed);
            Budget unlimited;
            const Verdict verdict = solve(id, board);
            ++met[verdict.outcome];
            if (verdict.outcome == Outcome::FirstWins) {
                ASSERT_EQ(must(findGame(id)->check(board, verdict.certificate, unlimited)).status,
                          CheckStatus::Accepted)
                    << id << seed;
            } else {
                ASSERT_EQ(tileGame(id).physicsOf(board)->Physics::solve({}, unlimited).outcome,
                          Outcome::SecondWins)
                    << id << seed;
            }
        }
        EXPECT_GT(std::min(met[Outcome::FirstWins], met[Outcome::SecondWins]), 10) << id;
    }
}

TEST(TileFiles, TakeOtherCaseAndRaggedRowsAndNameTheLineOfAnError) {
    EXPECT_EQ(position("boulder-dash", R"({"rows": ["@O.X  ", "*"]})"),
              tileGame("boulder-dash").draw({"@o.x", "*###"}));
    const auto errorIn = [](const std::string& game, const std::string& level) {
        const Result<Document> read =
            readDocument(builtInCatalog(),
                         R"({"format": "gadgetry", "version": 1, "game": ")" + game +
                             R"(", "position": )" + level + "}",
                         Demand::Playable);
        return read ? "accepted" : read.error().describe().english();
    };
    using testing::AllOf;
    EXPECT_THAT(errorIn("skweek", "{\"rows\": [\"@b\",\n\"b?\"]}"),
                AllOf(HasSubstr("Line 2"), HasSubstr("only these")));
    EXPECT_THAT(errorIn("skweek", "{\"rows\": [\"@b\",\n\"b@\"]}"),
                AllOf(HasSubstr("Line 2"), HasSubstr("only one")));
    EXPECT_THAT(errorIn("doom", R"({"rows": ["@."]})"), HasSubstr("still needs this piece: Exit"));
    EXPECT_THAT(errorIn("puzzle-bobble", "{\"rows\": [\"a\",\n\"k\"]}"),
                AllOf(HasSubstr("Line 2"), HasSubstr("between two places")));
    EXPECT_THAT(
        errorIn(
            "mindbender",
            R"({"rows": [">.x"], "things": [{"x": 1, "y": 0, "kind": "teleporter", "id": "a"}]})"),
        HasSubstr("just one other"));
}

}  // namespace
}  // namespace gadgetry::test
