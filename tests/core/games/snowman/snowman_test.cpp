#include <gmock/gmock.h>

#include "core/base/file.hpp"
#include "core/base/random.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/catalog.hpp"
#include "core/game/analysis.hpp"
#include "core/games/snowman/format/position.hpp"
#include "core/games/snowman/solver/solver.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {

namespace {

using testing::HasSubstr;

Board level(const std::string& text) {
    Warnings warnings;
    return must(guarded([&] { return snowman::readLevelText(text, warnings); }));
}

std::string after(const std::string& row, const std::string& moves) {
    const auto match = must(findGame("snowman")->start(level("#" + row + "#"), Depiction::On));
    for (const char move : moves) {
        if (const Status played = match->play(std::string(1, move)); !played) {
            return played.error().cause.english();
        }
    }
    Warnings warnings;
    const std::string text = snowman::writeLevelText(match->board(), warnings);
    return text.substr(row.size() + 7, row.size());
}

TEST(Snowman, BallsRollGrowStackAndAreKnockedOff) {
    EXPECT_EQ(after("q1''", "R"), "'q1'");
    EXPECT_EQ(after("q1...", "RRR"), "'''q4");
    EXPECT_EQ(after("p14'", "R"), ".q5'");
    EXPECT_EQ(after("q3.'", "R"), "q22'");
    EXPECT_THAT(after("'q21'", "R"), HasSubstr("only onto a larger"));
    EXPECT_THAT(after("'q34'", "R"), HasSubstr("only onto a free cell"));
    EXPECT_THAT(after("'q7'1", "R"), HasSubstr("frozen"));
    EXPECT_THAT(after("'q1", "R"), HasSubstr("wall behind"));
}

TEST(Snowman, AMoveIsRecordedInCapitalsExactlyIfABallMoves) {
    const auto match = must(findGame("snowman")->start(level("#q'1''#"), Depiction::Off));
    must(match->play("R"));
    must(match->play("r"));
    EXPECT_EQ(match->line(), Line({"r", "R"}));
}

TEST(Snowman, MixedSnowmenRunDownToSizeOne) {
    const auto outcomeOf = [](const std::string& sizes) {
        return solve(
                   "snowman",
                   position(
                       "snowman",
                       R"({"k": 4, "mixed": true, "rows": [".."], "player": [0,0], "balls": [{"x": 1, "y": 0, "sizes": )" +
                           sizes + "}]}"))
            .outcome;
    };
    EXPECT_EQ(outcomeOf("[2,1]"), Outcome::FirstWins);
    EXPECT_EQ(outcomeOf("[3,2,1]"), Outcome::FirstWins);
    for (const char* sizes : {"[1]", "[3,1]", "[3,2]"}) {
        EXPECT_EQ(outcomeOf(sizes), Outcome::SecondWins) << sizes;
    }
}

TEST(Snowman, LevelTextIsReadAsPeopleSaveIt) {
    const TemporaryFolder folder;
    const Board clean = level("x####\n#q1.#\n#6'x#\n#####\n");
    for (const char* text : {"\xEF\xBB\xBFx####\r\n#q1.#\r\n#6'x#\r\n#####",
                             "My level\n\nX####  \n#Q1.#\n\n#6'X#\n#####\n\n",
                             "  x####\n  #q1.#\n  #6'x#\n  #####\n"}) {
        EXPECT_EQ(load(folder.write("level.TXT", text)).board, clean) << text;
    }
    for (const auto& [text, line] :
         {std::pair("####\n#q1\n####", 2), {"####\n#q1#\n#8'#", 3}, {"####\n#q1#\n#p'#", 3}}) {
        Warnings warnings;
        EXPECT_EQ(loadDocument(builtInCatalog(), folder.write("bad.lvl", text), {}, warnings)
                      .error()
                      .where.line,
                  line)
            << text;
    }
}

TEST(Snowman, OnlyWhatTheTextFormatCanHoldIsWrittenToIt) {
    const TemporaryFolder folder;
    Warnings warnings;
    Board board = findGame("snowman")->blank();
    must(saveDocument(builtInCatalog(), {findGame("snowman"), board}, folder.path("a.txt"),
                      warnings));
    EXPECT_EQ(load(folder.path("a.txt")).board, board);
    snowman::setSizes(board, 4);
    EXPECT_FALSE(saveDocument(builtInCatalog(), {findGame("snowman"), board}, folder.path("a.txt"),
                              warnings));
    EXPECT_FALSE(saveDocument(builtInCatalog(), {findGame("maze"), findGame("maze")->blank()},
                              folder.path("a.txt"), warnings));
}

TEST(Snowman, TheAwkwardCasesAreUnsolvable) {
    for (const char* file : {"10_player_on_snow.txt", "12_finished_snowman.txt"}) {
        EXPECT_EQ(solve("snowman", load(testData("snowman") / file).board).outcome,
                  Outcome::SecondWins)
            << file;
    }
}

TEST(Snowman, OurLevelsHaveTheRecordedOptima) {
    const auto rows = readTable(testData("snowman/examples.tsv"));
    EXPECT_EQ(rows.size(), 12);
    for (const auto& row : rows) {
        const Board board = load(std::filesystem::path(GADGETRY_SOURCE_DIR) /
                                 "resources/examples/snowman" / row.at("file"))
                                .board;
        EXPECT_EQ(solve("snowman", board, {.optimal = true}).cost, std::stoi(row.at("ball_moves")))
            << row.at("file");
    }
}

/// In the format of the published levels, with their three sizes and snow.
TEST(Snowman, OurLevelFilesHaveTheOptimaOfAPlainSearch) {
    const TemporaryFolder folder;
    std::set<Outcome> answers;
    for (const char* rows : {"#q''''#\n#'124'#\n#'''''#\n", "#q''''#\n#'1.4'#\n#''1''#\n",
                             "#q.'''#\n#'114'#\n#''.''#\n", "#q''''#\n#'1'4'#\n#''''2#\n"}) {
        const Board level =
            load(folder.write("level.txt", std::string("#######\n") + rows + "#######\n")).board;
        const NaiveAnswer expected = naiveSolve(*findGame("snowman"), level);
        const Verdict verdict = solve("snowman", level, {.optimal = true});
        EXPECT_EQ(verdict.outcome, expected.outcome) << rows;
        EXPECT_EQ(verdict.cost.value_or(-1), expected.shortest) << rows;
        answers.insert(verdict.outcome);
    }
    EXPECT_EQ(answers.size(), 2);
}

TEST(Snowman, EveryKnownOptimumOfTheOutsideLevelsIsReproduced) {
    SKIP_WITHOUT_SHARED_DATA();
    int known = 0;
    for (const auto& row : readTable(shared("data/snowman/expected.tsv"))) {
        const Board board = load(shared("data/snowman/" + row.at("file"))).board;
        if (row.at("min_ball_moves") == "-") {
            continue;
        }
        const Verdict verdict = solve("snowman", board, {.optimal = true});
        EXPECT_EQ(verdict.cost, std::stoi(row.at("min_ball_moves"))) << row.at("file");
        Budget unlimited;
        EXPECT_EQ(must(findGame("snowman")->check(board, verdict.certificate, unlimited)).status,
                  CheckStatus::Accepted);
        ++known;
    }
    EXPECT_GE(known, 46);
}

/// A track with a ball of each size, and holes in the walls round it. Tracks in one row of walls
/// make several zones that hinder each other's player.
Board levelOfTracks(std::uint64_t seed) {
    Random random(seed);
    const Extent extent{7, 6};
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    for (const Cell cell : boxCells({{}, extent})) {
        board.setGround(cell, 1, random.below(5) < 2 ? snowman::grass : snowman::wall);
    }
    for (const int y : {1, 4}) {
        board.setGround({1, y}, 5, snowman::grass);
        const int first = random.between(2, 3);
        const bool grows = random.oneIn(4);
        const bool swapped = random.oneIn(2);
        board.setStack(ElementId::of({first, y}), snowman::stackOf(swapped && !grows ? 2 : 1));
        board.setStack(ElementId::of({random.between(4, 5), y}),
                       snowman::stackOf(swapped || grows ? 1 : 2));
        if (grows) {
            board.setGround({5 - first, y}, 1, snowman::snow);
        }
    }
    const Cell player{random.oneIn(2) ? 0 : 1, random.oneIn(2) ? 1 : 2};
    board.setGround(player, 1, snowman::grass);
    board.setStack(ElementId::of(player), {{snowman::playerPiece}});
    return board;
}

/// On roomier levels a zone has thousands of layouts, and comparing them all takes many seconds.
bool isCramped(const Board& board) {
    constexpr int mostFloor = 25;
    return std::ranges::count_if(boxCells({{}, board.extent()}), [&](Cell cell) {
               return board.ground(cell) != snowman::wall;
           }) <= mostFloor;
}

TEST(Snowman, BothSearchesAgreeWithAPlainOneOnLevelsOfSeveralZones) {
    std::map<Outcome, int> seen;
    for (int seed = 0; seed < 1400; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board board = levelOfTracks(seed);
        if (!isCramped(board)) {
            continue;
        }
        const snowman::SnowmanRules rules(board);
        Budget unlimited;
        const Verdict pushes = snowman::searchPushes(rules, {.optimal = true}, unlimited);
        const Verdict visits = snowman::searchVisits(rules, {}, unlimited).value_or(Verdict());
        ASSERT_EQ(visits.outcome, pushes.outcome);
        ASSERT_EQ(snowman::searchVariedPushes(rules, {}, unlimited).outcome, pushes.outcome);
        if (visits.outcome == Outcome::FirstWins) {
            EXPECT_EQ(must(findGame("snowman")->check(board, visits.certificate, unlimited)).status,
                      CheckStatus::Accepted);
        }
        const NaiveAnswer expected = naiveSolve(*findGame("snowman"), board);
        ASSERT_EQ(pushes.outcome, expected.outcome);
        if (const Verdict zones = snowman::searchByZones(rules, {}, unlimited);
            zones.outcome != Outcome::Open) {
            ASSERT_EQ(zones.outcome, expected.outcome);
            const CheckReport report =
                must(findGame("snowman")->check(board, zones.certificate, unlimited));
            ASSERT_EQ(report.status, CheckStatus::Accepted) << report.reason.english();
        }
        ++seen[expected.outcome];
        if (expected.outcome == Outcome::FirstWins) {
            EXPECT_EQ(pushes.cost, expected.shortest);
        }
    }
    EXPECT_GT(seen[Outcome::FirstWins], 40);
    EXPECT_GT(seen[Outcome::SecondWins], 40);
}

TEST(Snowman, TheLosingMoveIsTheFirstAfterWhichNoSolutionIsLeft) {
    const Game& game = *findGame("snowman");
    int lost = 0;
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const auto match = must(game.start(game.sample(seed), Depiction::On));
        std::optional<int> first;
        for (int ply = 0; ply <= 25; ++ply) {
            if (!first && solve("snowman", match->board()).outcome == Outcome::SecondWins) {
                first = countOf(match->line());
            }
            if (const Line legal = match->legalMoves(); !legal.empty()) {
                must(match->play(legal[random.below(countOf(legal))]));
            }
        }
        Budget unlimited;
        if (first) {
            EXPECT_EQ(findLosingMove(game, game.sample(seed), match->line(), unlimited), first)
                << "seed " << seed;
            lost += first > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(lost, 5);
}

}  // namespace

}  // namespace gadgetry::test
