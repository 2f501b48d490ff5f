// The rules, records, lenses and engines of Hive.

#include <ranges>
#include <set>

#include <gmock/gmock.h>

#include "core/base/file.hpp"
#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/board/hex.hpp"
#include "core/catalog.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/hive/format/records.hpp"
#include "core/games/hive/format/uhp.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const Game& hiveGame() {
    return *findGame("hive");
}

Line fieldsOf(std::string_view text, char separator) {
    Line fields;
    for (const auto field : std::views::split(text, separator)) {
        fields.emplace_back(field.begin(), field.end());
    }
    return fields;
}

/// Without the header. A row has all its columns, even an empty last one.
std::vector<Line> hiveRows(const std::string& file) {
    const std::string text = must(readTextFile(shared(file)));
    std::vector<Line> rows;
    for (const std::string& line : fieldsOf(text, '\n') | std::views::drop(1)) {
        if (!line.empty()) {
            rows.push_back(fieldsOf(line, '\t'));
        }
    }
    return rows;
}

hive::NamedGame gameOf(const std::string& gameString) {
    return must(guarded([&] { return hive::gameOfString(gameString, Board()); }));
}

Board boardAfter(const std::string& gameString) {
    return positionOf(documentOf(hiveGame(), gameOf(gameString).record()));
}

constexpr const char* shortGame =
    "Base+M;InProgress;White[4];wS1;bG1 -wS1;wQ wS1/;bQ /bG1;wB1 wQ\\;bA1 \\bG1";

TEST(Hive, OutsideValidMovesAreExactlyOurs) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const Line& row : hiveRows("data/hive/valid-moves.tsv")) {
        const hive::NamedGame game = gameOf(row[1]);
        std::set<std::string> expected;
        for (const std::string& move : fieldsOf(row[3], ';')) {
            expected.insert(game.moveString(must(game.read(move))));
        }
        std::set<std::string> found;
        for (const hive::HiveMove& move : game.legalMoves()) {
            if (row[2] == "all" || wordsOf(game.moveString(move)).front() == row[2]) {
                found.insert(game.moveString(move));
            }
        }
        EXPECT_EQ(found, expected) << row[0];
    }
}

TEST(Hive, OurGamesHaveTheListedNumbersOfMoves) {
    const auto rows = readTable(testData("hive-games.tsv"));
    EXPECT_EQ(rows.size(), 3);
    for (const auto& row : rows) {
        EXPECT_EQ(countOf(gameOf(row.at("GameString")).legalMoves()),
                  std::stoi(row.at("legal_moves")));
    }
}

TEST(Hive, OutsideInvalidMovesAreRefused) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const Line& row : hiveRows("data/hive/invalid-moves.tsv")) {
        EXPECT_FALSE(gameOf(row[1]).read(row[2], hive::Spelling::Strict)) << row[0];
    }
}

TEST(Hive, OutsidePerftCountsAreReproduced) {
    SKIP_WITHOUT_SHARED_DATA();
    constexpr std::uint64_t mostLeaves = 200'000'000;
    for (const char* file : {"data/hive/perft-start.tsv", "data/hive/perft.tsv"}) {
        for (const Line& row : hiveRows(file)) {
            Budget unlimited;
            if (std::stoull(row[2]) <= mostLeaves) {
                EXPECT_EQ(hive::countPlays(gameOf(row[0]).table(), std::stoi(row[1]), unlimited),
                          std::stoull(row[2]))
                    << row[0];
            }
        }
    }
}

TEST(Hive, OutsidePuzzlesAreProvedWithTheirKeys) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const Line& row : hiveRows("data/hive/puzzles.tsv")) {
        const hive::NamedGame game = gameOf(row[0]);
        const Board board = boardAfter(row[0]);
        Budget ample({.nodes = 20'000'000});
        const Verdict verdict = must(hiveGame().solve(board, {}, ample));
        ASSERT_EQ(verdict.outcome, winFor(game.table().toMove())) << row[2];
        EXPECT_EQ(verdict.line.front(), hive::textOf(must(game.read(row[2]))));
        EXPECT_EQ(must(hiveGame().check(board, verdict.certificate, ample)).status,
                  CheckStatus::Accepted);
    }
}

/// The records put their first piece anywhere, and ours is on 0,0, so equal games have equal moves.
TEST(Hive, OutsideRecordsReplayWholeAndSurvivePgn) {
    SKIP_WITHOUT_SHARED_DATA();
    const TemporaryFolder folder;
    for (const Line& row : hiveRows("data/hive/games/expected.tsv")) {
        Warnings warnings;
        const Document document =
            must(loadDocument(builtInCatalog(), shared("data/hive/games/" + row[0]), {}, warnings));
        const Line moves = document.moves.lineTo(document.moves.current());
        const MoveTree expected = gameOf(row[4]).record().moves;
        for (const Error& warning : warnings) {
            EXPECT_THAT(warning.describe().english(), HasSubstr("holds 2 games"));
        }
        EXPECT_EQ(moves, expected.lineTo(expected.current())) << row[0];
        must(saveDocument(builtInCatalog(), document, folder.path("copy.pgn"), warnings));
        EXPECT_EQ(load(folder.path("copy.pgn")).moves, document.moves) << row[0];
    }
}

TEST(Hive, PerftOfTheBaseGame) {
    Budget unlimited;
    EXPECT_EQ(must(hiveGame().start(hiveGame().blank(), Depiction::Off))->perft(5, unlimited),
              516'240);
}

TEST(Hive, RecordsAsPeopleSaveThemReadLikeCleanOnes) {
    const TemporaryFolder folder;
    const MoveTree clean = load(folder.write("clean.uhp", shortGame)).moves;
    ASSERT_EQ(clean.size(), 7);
    const std::map<std::string, std::string> files = {
        {"a.UHP",
         "\xEF\xBB\xBFMy game\r\n\r\n base+m ; inprogress ; white[4];WS1; bg1  -ws1;wq ws1/;bQ "
         "/bG1;wB1 wQ\\;bA1 \\bG1;\r\nok\r\n"},
        {"b.pgn",
         "Club night\r\n[gametype  \"base+M\"]\r\n\r\n1. wS1 \r\n{a comment\r\n2. on two "
         "lines}\r\n2.bG1 -wS1\r\n3. wQ1 wS1/ 4. bQ /bG1\r\n5. wB1 wQ\\\r\n6. bA1 \\bG1 *\r\n"},
        {"c.sgf",
         "(;GM[27]SU[Hive-M]\n; P0[0 Start P0]; P0[1 dropb s1 N 13 .]; P0[2 done]; P1[3 Move B bG1 "
         "M 13 -wS1]; P1[4 Done ]\n"
         "; P0[5 dropb wQ O 13 x]; P0[6 dropb wQ O 14 wS1/]; P0[7 done]; P1[8 movedone B bQ L 12 "
         "/bG1]\n"
         "; P0[9 move W B1 O 13 wQ\\\\]; P0[10 done]; P1[11 move B A1 M 14 \\\\bG1]; P1[12 done]; "
         "P0[13 resign]; P0[14 done])"}};
    for (const auto& [name, text] : files) {
        const MoveTree read = load(folder.write(name, text)).moves;
        EXPECT_EQ(read.size(), clean.size()) << name;
        EXPECT_EQ(read.lineTo(read.current()), clean.lineTo(clean.current())) << name;
    }
    EXPECT_THROW(load(folder.write("empty.uhp", "")), std::runtime_error);
    EXPECT_THROW(load(folder.write("chess.pgn", "[Event \"x\"]\n1. e4 e5")), std::runtime_error);
    EXPECT_THROW(load(folder.write("go.sgf", "(;GM[1];B[aa])")), std::runtime_error);
}

TEST(Hive, AnIllegalMoveIsReportedWithItsPlyAndTheGameOpensUpToIt) {
    const TemporaryFolder folder;
    Warnings warnings;
    const Document document =
        must(loadDocument(builtInCatalog(),
                          folder.write("bad.pgn",
                                       "[GameType \"Base\"]\n1. wS1\n2. bG1 -wS1\n3. wQ wS1/\n4. "
                                       "bQ /bG1\n5. wS1 /bQ\n6. bA1 -bQ\n"),
                          {}, warnings));
    EXPECT_EQ(positionOf(document).stacks().size(), 4);
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_THAT(warnings.front().describe().english(),
                testing::AllOf(HasSubstr("line 6"), HasSubstr("Ply 5"), HasSubstr("One Hive")));
}

TEST(Hive, ASavedRecordHasItsLastPositionAndKeepsItsMoves) {
    const Document record = documentOf(hiveGame(), gameOf(shortGame).record());
    std::string text = writeDocument(record);
    EXPECT_EQ(must(readDocument(builtInCatalog(), text)).moves, record.moves);
    text.replace(text.find("\"wB\"]"), 4, "\"wA\"");
    const Document changed = must(readDocument(builtInCatalog(), text));
    EXPECT_EQ(changed.board.stacks().size(), 6)
        << "the position wins over moves that no longer lead to it";
    EXPECT_EQ(changed.moves.size(), 1);
}

TEST(Hive, TheProtocolPlaysTakesBackAndRefuses) {
    hive::UhpEngine engine;
    EXPECT_THAT(engine.answer("info"),
                ElementsAre(StartsWith("id Gadgetry"), "Mosquito;Ladybug;Pillbug"));
    EXPECT_THAT(engine.answer("validmoves"), ElementsAre(StartsWith("err ")));
    EXPECT_THAT(engine.answer("newgame"), ElementsAre("Base;NotStarted;White[1]"));
    EXPECT_THAT(engine.answer("play wQ"), ElementsAre(StartsWith("invalidmove ")));
    EXPECT_THAT(engine.answer("play wG1\r"), ElementsAre("Base;InProgress;Black[1];wG1"));
    EXPECT_THAT(engine.answer("pass"), ElementsAre(StartsWith("invalidmove ")));
    EXPECT_THAT(engine.answer("play " + engine.answer("bestmove depth 2").front()),
                ElementsAre(HasSubstr("White[2]")));
    EXPECT_THAT(engine.answer("undo 3"), ElementsAre(StartsWith("err ")));
    EXPECT_THAT(engine.answer("undo 2"), ElementsAre("Base;NotStarted;White[1]"));
    EXPECT_THAT(engine.answer("options set QueenMayOpen True"),
                ElementsAre("QueenMayOpen;bool;True;False"));
    engine.answer("newgame Base+P");
    EXPECT_THAT(engine.answer("play wQ"), ElementsAre("Base+P;InProgress;Black[1];wQ"));
    EXPECT_THAT(engine.answer("newgame Base+X"), ElementsAre(StartsWith("err ")));
}

TEST(Hive, AThirdRepetitionDrawsOnlyWithThatRule) {
    for (const bool rule : {false, true}) {
        Board board = boardAfter("Base;InProgress;White[3];wS1;bS1 wS1-;wQ -wS1;bQ bS1-");
        board.setSetting(hive::repetitionDraws, rule ? std::optional(1) : std::nullopt);
        const auto match = must(hiveGame().start(board, Depiction::Off));
        const Line there = {"-1,0>0,-1", "2,0>2,-1", "0,-1>-1,0", "2,-1>2,0"};
        for (int ply = 0; ply < 8; ++ply) {
            must(match->play(there[ply % 4]));
        }
        EXPECT_EQ(match->outcome(), rule ? Outcome::Draw : Outcome::Open);
    }
}

bool winsWithin(Match& match, Side side, int plies) {
    if (match.outcome() != Outcome::Open || plies == 0) {
        return match.outcome() == winFor(side);
    }
    const bool own = match.toMove() == side;
    for (const std::string& move : match.legalMoves()) {
        must(match.play(move));
        const bool wins = winsWithin(match, side, plies - 1);
        match.undo();
        if (wins == own) {
            return own;
        }
    }
    return !own;
}

TEST(Hive, TheProverFindsEveryShortWinThatAPlainSearchFinds) {
    int wins = 0;
    for (int seed = 0; seed < 150; ++seed) {
        const Board board = hiveGame().sample(seed);
        const auto match = must(hiveGame().start(board, Depiction::Off));
        Budget budget({.nodes = 3'000});
        const Verdict verdict = must(hiveGame().solve(board, {}, budget));
        if (winsWithin(*match, match->toMove(), 3)) {
            EXPECT_EQ(verdict.outcome, winFor(match->toMove())) << "seed " << seed;
            ++wins;
        }
        Budget unlimited;
        if (verdict.outcome != Outcome::Open) {
            EXPECT_EQ(must(hiveGame().check(board, verdict.certificate, unlimited)).status,
                      CheckStatus::Accepted)
                << "seed " << seed;
        }
    }
    EXPECT_GT(wins, 10);
}

TEST(Hive, TheEstimateBeatsRandomPlay) {
    for (int seed = 0; seed < 4; ++seed) {
        Random random(seed);
        const Side engine = seed % 2 == 0 ? hive::white : hive::black;
        const auto match = must(hiveGame().start(hiveGame().blank(), Depiction::On));
        while (match->outcome() == Outcome::Open && match->line().size() < 100) {
            const Line legal = match->legalMoves();
            Budget budget({.nodes = 5'000});
            must(match->play(
                match->toMove() == engine
                    ? hiveGame().ability<Estimation>()->estimate(match->board(), budget).move
                    : legal[random.below(countOf(legal))]));
        }
        EXPECT_EQ(match->outcome(), winFor(engine)) << "seed " << seed;
    }
}

std::vector<ElementId> sighted(const std::string& lens, std::size_t index, const LensView& view) {
    const std::vector<Lens> lenses = lensesOf(hiveGame());
    Budget unlimited;
    return std::ranges::find(lenses, lens, &Lens::id)->look(view, unlimited).at(index).elements;
}

TEST(Hive, APieceIsShownPinnedJustIfLiftingItSplitsTheHive) {
    for (int seed = 0; seed < 100; ++seed) {
        const Board board = hiveGame().sample(seed);
        std::vector<ElementId> splitting;
        for (const auto& [element, stack] : board.stacks()) {
            Board without = board;
            without.setStack(element, Stack(stack.begin(), stack.end() - 1));
            if (!hiveGame().requireValid(without)) {
                splitting.push_back(element);
            }
        }
        EXPECT_EQ(sighted("pins", 0, {board}), splitting) << "seed " << seed;
    }
}

TEST(Hive, LensesShowTheLastHexOfAQueenAndWhatAMoveChanges) {
    Board board(BoardKind::Hex);
    board.setStack(ElementId::of({0, 0}), {{hive::queen, 1}});
    for (int direction = 0; direction < 5; ++direction) {
        board.setStack(ElementId::of(hexSteps[direction]), {{hive::spider, 1}});
    }
    board.setStack(ElementId::of({2, 0}), {{hive::ant, 0}});
    const ElementId last = ElementId::of(hexSteps[5]);
    EXPECT_THAT(sighted("selfmates", 1, {board}), ElementsAre(last));
    EXPECT_THAT(sighted("pins", 1, {board}), ElementsAre(ElementId::of({0, 0})));
    EXPECT_THAT(sighted("threats", 0, {board}), ElementsAre(ElementId::of({2, 0})));
    EXPECT_THAT(sighted("threats", 1, {board}), ElementsAre(last));
    EXPECT_THAT(sighted("changes", 0, {board, {}, "2,0>-2,0"}), ElementsAre(ElementId::of({1, 0})));
    EXPECT_THAT(sighted("changes", 1, {board, {}, "2,0>-2,0"}),
                testing::Contains(ElementId::of({-1, 0})));
}

}  // namespace

}  // namespace gadgetry::test
