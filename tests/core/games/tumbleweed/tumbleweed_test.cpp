#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/board/hex.hpp"
#include "core/catalog.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/tumbleweed_boards.hpp"

namespace gadgetry::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

const Game& weedGame() {
    return *findGame("tumbleweed");
}

std::unique_ptr<Match> weedMatch(const Board& board, const Line& moves = {}) {
    std::unique_ptr<Match> match = must(weedGame().start(board, Depiction::On));
    must(match->goTo(moves));
    return match;
}

Board weedBoard(const std::string& json) {
    return position("tumbleweed", json);
}

std::string stoneOn(const Board& board, Cell cell) {
    return tumbleweed::stoneText(tumbleweed::stoneAt(board, cell));
}

std::string whyNot(Match& match, const std::string& move) {
    const Status played = match.play(move);
    return played ? "played" : played.error().cause.english();
}

Result<Document> weedRecord(const std::string& text, Warnings& warnings) {
    const TemporaryFolder folder;
    return loadDocument(builtInCatalog(), folder.write("game.tumbleweed", text), {}, warnings);
}

Board endOfRecord(const std::string& text) {
    Warnings warnings;
    const Document document = must(weedRecord(text, warnings));
    for (const Error& warning : warnings) {
        EXPECT_THAT(warning.cause.english(), HasSubstr("is a guess")) << text;
    }
    return positionOf(document);
}

TEST(HexagonBoards, KeepTheirCellsWhenResizedAndReverted) {
    const Palette& palette = weedGame().descriptor().palette;
    Board board = weedBoard(R"({"side": 3, "stones": [[0,0,"G2"], [-2,2,"R1"], [1,-1,"W3"]]})");
    for (const int side : {5, 2, 4}) {
        const Board before = board;
        BoardEdit edit(board);
        edit.resizeHexagon(palette, side);
        EXPECT_EQ(board.origin(), (Cell{1 - side, 1 - side}));
        EXPECT_TRUE(board.contains({1 - side, side - 1}));
        EXPECT_FALSE(board.contains({side - 1, 1}));
        Board reverted = board;
        edit.take().revert(reverted);
        EXPECT_EQ(reverted, before);
    }
    EXPECT_EQ(board, weedBoard(R"({"side": 4, "stones": [[0,0,"G2"], [1,-1,"W3"]]})"));
}

TEST(Tumbleweed, AStoneIsAsStrongAsTheFriendsThatItSees) {
    const Board board = weedBoard(R"({"side": 3, "stones":
        [[-2,0,"R1"], [0,-2,"R1"], [2,0,"R1"], [1,0,"W2"], [0,0,"G1"], [0,2,"W1"]]})");
    const auto match = weedMatch(board);
    EXPECT_THAT(whyNot(*match, "1,0"), HasSubstr("strength 2, and its cell sees 1"));
    EXPECT_THAT(whyNot(*match, "-1,2"), HasSubstr("sees none"));
    EXPECT_THAT(whyNot(*match, "2,1"), HasSubstr("not on the board"));
    EXPECT_THAT(whyNot(*match, "99999999999,0"), HasSubstr("not on the board"));
    must(match->play(" 0, 0 "));
    EXPECT_EQ(stoneOn(match->board(), {0, 0}), "R2");
    EXPECT_EQ(match->status().english(), "Red 4, White 2.");
}

TEST(Tumbleweed, TwoPassesEndTheGameUnderEitherScoring) {
    const std::string stones = R"({"side": 3, "stones": [[0,0,"W1"], [2,0,"R1"]])";
    EXPECT_EQ(weedMatch(weedBoard(stones + "}"), {"pass", "pass"})->outcome(), Outcome::Draw);
    EXPECT_EQ(
        weedMatch(weedBoard(stones + R"(, "scoring": "control"})"), {"pass", "PASS"})->outcome(),
        Outcome::SecondWins);
    EXPECT_EQ(weedMatch(weedBoard(stones + "}"), {"pass", "0,1", "pass"})->outcome(),
              Outcome::Open);
}

TEST(Tumbleweed, TheHostPlacesBothStonesAndTheGuestMaySwap) {
    const auto match = weedMatch(weedGame().blank());
    EXPECT_THAT(whyNot(*match, "pass"), HasSubstr("set-up"));
    EXPECT_THAT(whyNot(*match, "H8"), HasSubstr("empty cell"));
    must(match->goTo({"1,1", "-3,0"}));
    EXPECT_THAT(match->legalMoves(), UnorderedElementsAre("swap", "pass"));
    const Board offered = match->board();
    EXPECT_EQ(must(readDocument(builtInCatalog(), writeDocument({&weedGame(), offered}))).board,
              offered);

    must(match->play("swap"));
    EXPECT_EQ(match->toMove(), Side::Second);
    EXPECT_EQ(stoneOn(match->board(), {1, 1}) + stoneOn(match->board(), {-3, 0}), "W1R1");
    match->undo();
    EXPECT_EQ(match->board(), offered);
    must(match->goTo({"1,1", "-3,0", "pass", "pass"}));
    EXPECT_EQ(match->outcome(), Outcome::Open) << "keeping the colours is no pass";
    EXPECT_EQ(stoneOn(match->board(), {1, 1}), "R1");
}

TEST(Tumbleweed, BadPositionsAreRefusedWithTheirFault) {
    const std::map<std::string, std::string> faults = {
        {R"({"side": 2001})", "2000"},
        {R"({"side": 2, "stones": [[1,1,"R1"]]})", "-1"},
        {R"({"side": 2, "stones": [[0,0,"R1",3]]})", "2"},
        {R"({"side": 2, "stones": [[0,0,"R7"]]})", "R7"},
        {R"({"side": 2, "stones": [[-1,0,"G6",3], [1,0,"W1"]]})", "1,0 has a stone"}};
    for (const auto& [json, fault] : faults) {
        const Result<Board> read = guarded([&] { return weedGame().read(JsonView::parse(json)); });
        ASSERT_FALSE(read) << json;
        EXPECT_THAT(read.error().cause.english(), HasSubstr(fault));
    }
    EXPECT_EQ(weedBoard(R"({"side": 2, "stones": [[-1,0," g6",2]], "to_move": "Red"})"),
              weedBoard(R"({"side": 2, "stones": [[-1,0,"G6"], [0,0,"G6"]]})"));
}

TEST(Tumbleweed, TheRecordedCountsAndEndgamesAreReproduced) {
    const auto rows = readTable(testData("tumbleweed/expected.tsv"));
    EXPECT_EQ(rows.size(), 19);
    for (const auto& row : rows) {
        const Board board = load(testData("tumbleweed/" + row.at("file"))).board;
        Budget unlimited;
        if (row.at("command") == "perft") {
            EXPECT_EQ(weedMatch(board)->perft(std::stoi(row.at("depth")), unlimited),
                      std::stoull(row.at("expected")));
            continue;
        }
        const Verdict verdict = solve("tumbleweed", board);
        EXPECT_EQ(weedGame().descriptor().resultId(verdict.outcome) + " " +
                      std::to_string(verdict.margin.value_or(-1)),
                  row.at("expected"));
        EXPECT_EQ("only best placement " + verdict.line.front(), row.at("note"));
    }
}

TEST(Tumbleweed, TheMarginIsThatOfPlainMinimaxAndItsLineReachesIt) {
    std::set<int> margins;
    for (int seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board board = randomEndgame(seed, 4 + seed % 5);
        const std::optional<int> plain = PlainMargin(board).find(20'000);
        if (!plain) {
            continue;
        }
        margins.insert(*plain);
        const Verdict verdict = solve("tumbleweed", board, {.optimal = true, .certificate = false});
        ASSERT_EQ(verdict.outcome, tumbleweed::outcomeOfMargin(*plain));
        ASSERT_EQ(verdict.margin, std::abs(*plain));
        const auto end = weedMatch(board, verdict.line);
        ASSERT_EQ(end->outcome(), verdict.outcome);
        ASSERT_EQ(PlainMargin(end->board()).find(1), plain);
    }
    EXPECT_GT(margins.size(), 15);
}

/// Each random opening is played with both colours, and some are lopsided.
TEST(Tumbleweed, TheEstimateBeatsAPlayerWhoLooksOneMoveAhead) {
    int wins = 0;
    for (int game = 0; game < 8; ++game) {
        Random random(game / 2);
        const Side thinker = game % 2 == 0 ? Side::First : Side::Second;
        const auto match = weedMatch(tumbleweed::newGame(6));
        for (int stone = 0; stone < 2; ++stone) {
            const Line legal = match->legalMoves();
            must(match->play(legal[random.below(countOf(legal))]));
        }
        must(match->play("pass"));
        while (match->outcome() == Outcome::Open) {
            Budget budget({.nodes = match->toMove() == thinker ? 6'000 : 0});
            must(match->play(
                weedGame().ability<Estimation>()->estimate(match->board(), budget).move));
        }
        wins += match->outcome() == winFor(thinker) ? 1 : 0;
    }
    EXPECT_GE(wins, 7);
}

TEST(Tumbleweed, TheEstimateSetsUpAndTakesTheBetterStone) {
    const auto choiceAfter = [](const Line& moves) {
        Budget unlimited;
        return weedGame()
            .ability<Estimation>()
            ->estimate(weedMatch(tumbleweed::newGame(6), moves)->board(), unlimited)
            .move;
    };
    EXPECT_EQ(choiceAfter({"1,-2", "-5,5"}), "swap");
    EXPECT_EQ(choiceAfter({"-5,5", "1,-2"}), "pass");
    const std::string red = choiceAfter({});
    EXPECT_EQ(weedMatch(tumbleweed::newGame(6), {red, choiceAfter({red})})->toMove(), Side::Second);
}

TEST(Tumbleweed, TheLensesShowSightAndControl) {
    const Board board =
        weedBoard(R"({"side": 2, "stones": [[-1,0,"R1"], [1,0,"W1"], [0,1,"W1"], [1,-1,"R1"]]})");
    Budget unlimited;
    const auto cellsOf = [](const Sighting& sighting) {
        Line cells;
        for (const ElementId element : sighting.elements) {
            cells.push_back(tumbleweed::placementText(element.cell()));
        }
        return joined(cells, " ");
    };
    const auto sight = lensesOf(weedGame())[0].look({board, ElementId::of({-1, 1})}, unlimited);
    EXPECT_THAT((Line{cellsOf(sight[0]), cellsOf(sight[1]), cellsOf(sight[2])}),
                ElementsAre("0,0", "-1,0 1,-1", "0,1"));
    const auto control = lensesOf(weedGame())[1].look({board}, unlimited);
    EXPECT_THAT(
        (Line{cellsOf(control[0]), cellsOf(control[1]), cellsOf(control[2]), cellsOf(control[3])}),
        ElementsAre("0,-1 -1,1", "", "0,0", "1,0"));
}

TEST(TumbleweedRecords, TheNotationsNameTheSameGame) {
    const Board expected =
        weedBoard(R"({"side": 8, "scoring": "control", "to_move": "white", "stones":
        [[0,0,"G2"], [0,-4,"R1"], [1,2,"W1"], [1,-4,"R1"]]})");
    for (const char* text :
         {"D4 K10 E4", "\xEF\xBB\xBF 1. d4  k10\r\n2. e4\r\n", "size=8\nD4, K10, E4",
          "[D4; K10] E4", "{size=8; turn=R; R=D4:1; W=K10:1; N=H8:2} E4",
          "{ Size = 8 ; TURN=w; r=d4:1, e4:1; W=K10:1; N=H8:2; }"}) {
        EXPECT_EQ(endOfRecord(text), expected) << text;
    }
    EXPECT_EQ(endOfRecord("l4,f9 pass l5"), expected);
    EXPECT_EQ(stoneOn(endOfRecord("size-6 a1,k1 pass a2 k2 b2 pass a1+"), {-5, 5}), "R2");
    EXPECT_EQ(endOfRecord("A1 U21").setting(tumbleweed::sideKey), 11);
    EXPECT_EQ(endOfRecord("https://example.org/?board=r--kp-b&turn=W\n"),
              weedBoard(R"({"side": 2, "scoring": "control", "to_move": "white", "stones":
                  [[-1,0,"R1"], [0,0,"G2"], [0,1,"G6"], [1,0,"W1"]]})"));
}

TEST(TumbleweedRecords, FaultsAreNamedAndAnIllegalMoveCutsTheGameShort) {
    const std::map<std::string, std::string> faults = {
        {"", "begins with"},
        {"{size=8; R=A1:1", "never closed"},
        {"{size=14}", "2 to 13"},
        {"{size=6; R=A1:7}", "strength"},
        {"{size=6; X=A1:1}", "each once"},
        {"{size=6; R=A1:1; W=A1:1}", "no empty cell"},
        {"?board=------", "side 2 has 7"},
        {"?board=---z---", "no stone"}};
    for (const auto& [text, fault] : faults) {
        Warnings warnings;
        const Result<Document> read = weedRecord(text, warnings);
        ASSERT_FALSE(read) << text;
        EXPECT_THAT(read.error().cause.english(), HasSubstr(fault));
    }
    Warnings warnings;
    EXPECT_TRUE(must(weedRecord("size=8 D4 K10\nE4\nB3", warnings)).illegalMove);
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_EQ(warnings.front().where.line, 3);
}

}  // namespace
}  // namespace gadgetry::test
