// The commands lose nothing unsaid, keep to their limits, and say what their answers rest on.

#include "core/catalog.hpp"
#include "tests/app/cli/programs_fixture.hpp"

namespace gadgetry::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Keeping : public Programs {
protected:
    /// Copies a file of tests/data/faults into the folder, and returns what it holds.
    std::string fetch(const std::string& name) const {
        std::filesystem::copy_file(testData("faults/" + name), folder.path(name));
        return must(readFileBytes(folder.path(name)));
    }

    static bool isSanitized() {
        return std::string_view(GADGETRY_CXX_FLAGS).find("-fsanitize") != std::string_view::npos;
    }
};

TEST_F(Keeping, ARecordKeepsItsTagsCommentsAndOtherGames) {
    const std::string original = fetch("two-games.pgn");
    const Finished converted = cli("convert two-games.pgn two-games.pgn");
    EXPECT_EQ(converted.status, 0);
    EXPECT_THAT(converted.errors, HasSubstr("2 games"));
    EXPECT_EQ(contentOf("two-games.pgn"), original);

    const std::string move = cli("moves two-games.pgn --json").json()["moves"][0];
    ASSERT_EQ(cli("play two-games.pgn " + move + " -o two-games.pgn").status, 0);
    ASSERT_EQ(cli("convert two-games.pgn games.gadgetry").status, 0);
    ASSERT_EQ(cli("convert games.gadgetry back.pgn").status, 0);
    EXPECT_THAT(
        contentOf("back.pgn"),
        AllOf(HasSubstr("[Event \"Cup\"]"), HasSubstr("[White \"Süd\"]"), HasSubstr("{nice}"),
              HasSubstr("\n4. b"), HasSubstr("[White \"C\"]"), HasSubstr("1. wA1")));
    EXPECT_THAT(cli("convert two-games.pgn one.uhp").errors,
                AllOf(HasSubstr("comments"), HasSubstr("tags"), HasSubstr("other games")));
}

TEST_F(Keeping, AnotherFormatNamesWhatItCannotHold) {
    fetch("annotated.gadgetry");
    const Finished dot = cli("convert annotated.gadgetry graph.gv");
    EXPECT_EQ(dot.status, 0);
    EXPECT_THAT(dot.errors, AllOf(HasSubstr("annotations"), HasSubstr("moves"),
                                  HasSubstr("colours"), HasSubstr("bends")));
    ASSERT_EQ(cli("convert annotated.gadgetry graph.graphml").status, 0);
    ASSERT_EQ(run("gadgetry", "--export graph.svg annotated.gadgetry").status, 0);
    for (const char* name : {"graph.graphml", "graph.svg"}) {
        EXPECT_EQ(contentOf(name).find('\x01'), std::string::npos) << name;
        EXPECT_THAT(contentOf(name), HasSubstr("lines")) << name;
    }
}

TEST_F(Keeping, PlayKeepsTheSourceTheMarksAndTheMoveTree) {
    fetch("annotated.gadgetry");
    ASSERT_EQ(cli("play annotated.gadgetry 'b</text>' -o annotated.gadgetry").status, 0);
    const Document played = load(folder.path("annotated.gadgetry"));
    const Document before = load(testData("faults/annotated.gadgetry"));
    EXPECT_EQ(played.title, before.title);
    EXPECT_EQ(played.annotations, before.annotations);
    EXPECT_EQ(played.moves[MoveNode()].children.size(), 2);

    ASSERT_EQ(cli("reduce true.qbf --to geography -o graph.json").status, 0);
    const std::string move = cli("moves graph.json --json").json()["moves"][0];
    ASSERT_EQ(cli("play graph.json '" + move + "' -o graph.json").status, 0);
    EXPECT_TRUE(load(folder.path("graph.json")).derivation);
}

TEST_F(Keeping, WhatPlayWritesStandsForThePositionReachedInEveryGame) {
    for (const Game* game : games()) {
        const auto match = must(game->start(game->sample(1), Depiction::On));
        for (int seed = 2; match->outcome() == Outcome::Open && match->line().empty(); ++seed) {
            const Line moves = match->legalMoves();
            must(match->play(moves[seed % moves.size()]));
        }
        folder.write("start.json", writeDocument({game, game->sample(1)}));
        const std::string line = match->line().empty() ? "" : "'" + match->line().front() + "'";
        ASSERT_EQ(cli("play -o next.json -- start.json " + line).status, 0)
            << game->descriptor().id;
        const auto resumed =
            must(game->start(positionOf(load(folder.path("next.json"))), Depiction::Off));
        EXPECT_EQ(resumed->legalMoves(), match->legalMoves()) << game->descriptor().id;
        EXPECT_EQ(resumed->outcome(), match->outcome()) << game->descriptor().id;
    }
}

TEST_F(Keeping, LaterCommandsStartWherePlayHasStopped) {
    folder.write("s.cnf", "p cnf 4 2\n1 2 0\n3 4 0\n");
    ASSERT_EQ(cli("play s.cnf 1 -o s.json").status, 0);
    EXPECT_EQ(cli("solve s.json --as schaefer").status, 2);

    folder.write("trap.json", R"({"format": "gadgetry", "version": 1, "game": "maze", "position": {
        "rows": ["......"], "start": [1,0], "exit": [0,0],
        "things": [{"x": 3, "y": 0, "kind": "one_way", "direction": "r"}]}})");
    ASSERT_EQ(cli("play trap.json r -o trap.json").status, 0);
    EXPECT_EQ(cli("play trap.json r r --find-loss --json").json()["lost_at"], 1);

    Document proved = load(folder.path("maze.json"));
    proved.proof = {{}, std::make_shared<const Certificate>(Solution{{"r", "r"}})};
    folder.write("proved.json", writeDocument(proved));
    EXPECT_EQ(cli("check proved.json proved.json").status, 0);
    ASSERT_EQ(cli("play proved.json r -o proved.json").status, 0);
    EXPECT_THAT(cli("check proved.json proved.json").errors, HasSubstr("another position"));

    Document game = load(testData("faults/variation.pgn"));
    const MoveNode inVariation = game.moves[MoveNode(1)].children.back();
    game.moves.select(inVariation);
    folder.write("game.json", writeDocument(game));
    EXPECT_THAT(cli("play game.json -o game.pgn").errors, HasSubstr("Later ones are left out"));
    const MoveTree written = load(folder.path("game.pgn")).moves;
    EXPECT_EQ(written.lineTo(written.current()), game.moves.lineTo(inVariation));
}

TEST_F(Keeping, CompleteKeepsTheFreeRegionOfTheFileThatItReplaces) {
    std::filesystem::copy_file(GADGETRY_SOURCE_DIR "/resources/examples/lab/maze-one-way.gadgetry",
                               folder.path("valve.json"));
    const Freedom before = load(folder.path("valve.json")).freedom;
    ASSERT_EQ(cli("complete valve.json -o valve.json").status, 0);
    EXPECT_EQ(load(folder.path("valve.json")).freedom, before);
    EXPECT_EQ(cli("verify valve.json").status, 0);
}

TEST_F(Keeping, NoCommandReplacesItsInputWithLess) {
    const std::string graph = fetch("dot-html-label.gv");
    const std::string formula = contentOf("true.qbf");
    folder.write("resigned.uhp", "Base;WhiteWins;Black[1];wS1\n");
    for (const char* command :
         {"reduce true.qbf --to maze -o true.qbf", "solve true.qbf --strategy ./true.qbf",
          "play dot-html-label.gv b -o dot-html-label.gv", "play resigned.uhp -o resigned.uhp"}) {
        const Finished refused = cli(command);
        EXPECT_EQ(refused.status, 2) << command;
        EXPECT_THAT(refused.errors, HasSubstr("replace an input")) << command;
    }
    EXPECT_EQ(contentOf("true.qbf"), formula);
    EXPECT_EQ(contentOf("dot-html-label.gv"), graph);
}

TEST_F(Keeping, OutputThatCannotBeWrittenIsAFailure) {
    EXPECT_EQ(cli("solve true.qbf --strategy missing/proof.json").status, 2);
    const std::string full = "'" GADGETRY_PROGRAM_DIR "/gadgetry-cli' solve '" +
                             folder.path("true.qbf") + "' >/dev/full 2>&1";
    const int status = std::system(full.c_str());
    EXPECT_EQ(WEXITSTATUS(status), 2);
}

TEST_F(Keeping, SolveRunsTheChecker) {
    EXPECT_EQ(cli("solve true.qbf --json").json()["checked"], true);
    EXPECT_THAT(cli("solve maze.json").out, HasSubstr("\nchecked: "));
    EXPECT_THAT(cli("solve maze.json --no-check").out, HasSubstr("not checked: "));
    EXPECT_EQ(cli("solve true.qbf --json --no-check").json()["checked"], false);
}

TEST_F(Keeping, AnUnsolvableLevelHasACertificateOrSaysWhyNot) {
    folder.write("false.qbf", "forall x: x");
    ASSERT_EQ(cli("reduce false.qbf --to maze -o no.json").status, 0);
    const auto answer = cli("solve no.json --json --strategy proof.json").json();
    EXPECT_EQ(answer["result"], "unsolvable");
    EXPECT_EQ(answer["checked"], true);
    EXPECT_THAT(cli("check no.json proof.json").out, HasSubstr("accepted: unsolvable"));

    // The search sees at once that the box in the corner is stuck. A list of positions cannot.
    folder.write(
        "stuck.xsb",
        "##########\n#$      .#\n#  $ $   #\n#   @  ..#\n#  $    .#\n#        #\n##########\n");
    const auto stuck = cli("solve stuck.xsb --json").json();
    EXPECT_EQ(stuck["result"], "unsolvable");
    EXPECT_EQ(stuck["checked"], false);
    EXPECT_THAT(stuck["check"].get<std::string>(), HasSubstr("too large"));
}

TEST_F(Keeping, AWidePdfFitsThePageThatReadersAllow) {
    fetch("wide.gv");
    ASSERT_EQ(run("gadgetry", "--export wide.pdf wide.gv").status, 0);
    const std::string pdf = must(readFileBytes(folder.path("wide.pdf")));
    const std::string box = "/MediaBox [0 0 ";
    ASSERT_NE(pdf.find(box), std::string::npos);
    const double width = std::stod(pdf.substr(pdf.find(box) + box.size(), 20));
    EXPECT_LE(width, 14'400);
    EXPECT_GT(width, 10'000);
}

TEST_F(Keeping, PerftStopsAtItsLimit) {
    fetch("hive-perft.gadgetry");
    const Document document = load(folder.path("hive-perft.gadgetry"));
    Budget few({.nodes = 3});
    EXPECT_FALSE(must(document.game->start(document.board, Depiction::Off))->perft(3, few));
    EXPECT_EQ(cli("perft hive-perft.gadgetry 3 --time-limit 0.2").status, 3);
}

TEST_F(Keeping, WhereThreadsAndMemoryRunOutThereIsNoAbort) {
    if (isSanitized()) {
        GTEST_SKIP() << "A sanitizer needs terabytes of address space.";
    }
    fetch("geography-threads.gadgetry");
    for (const char* limit : {"ulimit -v 1048576; ", "ulimit -v 150000; "}) {
        const Finished solved =
            run("gadgetry-cli",
                "solve geography-threads.gadgetry --threads 32 --time-limit 1 --json", limit);
        EXPECT_THAT(solved.status, testing::AnyOf(0, 3)) << solved.errors;
        EXPECT_TRUE(solved.json().contains("result"));
    }
}

TEST_F(Keeping, TheMemoryLimitAlsoCoversReadingAFile) {
    if (isSanitized()) {
        GTEST_SKIP() << "A sanitizer multiplies memory.";
    }
    nlohmann::json cave = {{"format", "gadgetry"}, {"version", 1}, {"game", "boulder-dash"}};
    std::vector<std::string> rows(2000, std::string(2000, ':'));
    rows.front().front() = '@';
    rows.back().back() = 'x';
    cave["position"]["rows"] = rows;
    folder.write("cave.json", cave.dump());
    const Finished solved = cli("solve cave.json --memory-limit 100 --json");
    EXPECT_EQ(solved.status, 3);
    EXPECT_EQ(solved.json()["basis"], "The memory limit ran out.");
}

TEST_F(Keeping, UhpHasHelpAndTakesBareCommands) {
    folder.write("commands", "help\nnewgame Base\nplay wS1\nperft\nbestmove\n");
    const Finished engine = cli("uhp < commands");
    EXPECT_THAT(engine.out, AllOf(HasSubstr("validmoves"), testing::Not(HasSubstr("\nerr ")),
                                  testing::ContainsRegex("\nb[ASGB]1 [^\n]*wS1[^\n]*\nok\n$")));
}

}  // namespace
}  // namespace gadgetry::test
