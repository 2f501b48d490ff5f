// The two programs as scripts see them.

#include "core/base/text.hpp"
#include "core/teaching/answer_file.hpp"
#include "core/teaching/lesson_file.hpp"
#include "tests/app/cli/programs_fixture.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Programs, CompleteFindsAGadgetOrNoneOrRunsOut) {
    const std::string examples = "'" GADGETRY_SOURCE_DIR "/resources/examples/lab/'";
    const std::string valve = "complete " + examples + "maze-one-way.gadgetry --json ";
    EXPECT_EQ(cli(valve + "-o valve.json").json()["result"], "found");
    EXPECT_EQ(cli("verify valve.json").status, 0);
    const nlohmann::json shrunk = cli("complete valve.json --shrink --json").json();
    EXPECT_LT(shrunk["size"], shrunk["size_before"]);
    EXPECT_EQ(shrunk["document"]["lab"]["contract"], "one-way");
    const Finished none = cli(valve + "--allow wall,floor");
    EXPECT_EQ(none.json()["result"], "none");
    EXPECT_EQ(none.status, 0);
    EXPECT_EQ(cli(valve + "--time-limit 0").status, 3);
    EXPECT_EQ(cli(valve + "--allow lava").status, 2);
    EXPECT_EQ(cli("complete maze.json").status, 2);
}

TEST_F(Programs, ARecordStandsForItsLastPositionAndAnIllegalMoveFails) {
    folder.write("game.uhp", "Base+P;InProgress;Black[1];wP\n");
    EXPECT_EQ(cli("moves game.uhp --json").json()["moves"].size(), 30);
    ASSERT_EQ(cli("play game.uhp bA@1,0 -o longer.pgn").status, 0);
    EXPECT_THAT(contentOf("longer.pgn"), HasSubstr("1. wP\n2. bA1 wP-\n"));
    ASSERT_EQ(cli("convert longer.pgn game.json").status, 0);
    EXPECT_EQ(nlohmann::json::parse(contentOf("game.json"))["position"]["stacks"].size(), 2);
    EXPECT_EQ(cli("solve game.json --estimate --time-limit 0.1 --json").json()["evidence"],
              "estimate");

    folder.write("bad.uhp", "Base;InProgress;White[2];wS1;wA1 wS1-");
    const Finished bad = cli("moves bad.uhp --json");
    EXPECT_EQ(bad.status, 1);
    EXPECT_EQ(bad.json()["illegal_ply"], 2);

    folder.write("commands", "newgame Base\nnonsense\nexit\nnewgame\n");
    EXPECT_THAT(cli("uhp < commands").out,
                testing::MatchesRegex("id .*\nok\nBase;NotStarted;White.1.\nok\nerr [^\n]*\nok\n"));
}

TEST_F(Programs, DecksWorksheetsAndTikzKeepNamesAsText) {
    folder.write("names.json",
                 R"({"format": "gadgetry", "version": 1, "game": "geography", "position": {
        "nodes": [{"id": "s", "label": "<i>&%_\\x"}, {"id": "a"}], "edges": [["s","a"]], "start": "s"}})");
    ASSERT_EQ(run("gadgetry", "--export names.tex --print names.json").status, 0);
    EXPECT_THAT(contentOf("names.tex"),
                HasSubstr(R"(\texttt{\char60}i\texttt{\char62}\texttt{\char38}\texttt{\char37})"));
    folder.write(
        "mine.lesson",
        R"({"format": "gadgetry-lesson", "version": 1, "title": "%2 <script>", "pages": [{"title": "</h2>&", "text": "%5"}]})");
    ASSERT_EQ(run("gadgetry", "--export mine.html mine.lesson").status, 0);
    EXPECT_THAT(contentOf("mine.html"),
                testing::AllOf(HasSubstr("<title>%2 &lt;script&gt;</title>"),
                               HasSubstr("&lt;/h2&gt;&amp;</h2><p>%5</p>")));

    ASSERT_EQ(cli("reduce true.qbf --to geography -o graph.json").status, 0);
    for (const char* arguments : {"a.pdf --as slides", "b.pdf --as handout --print",
                                  "c.svg --as strategy", "d.png --region 0,0,200,200"}) {
        EXPECT_EQ(run("gadgetry", std::string("graph.json --export ") + arguments).status, 0)
            << arguments;
    }
    for (const char* arguments :
         {"one.html --seed 1", "again.html --seed 1", "two.html --seed 2"}) {
        ASSERT_EQ(run("gadgetry",
                      std::string("graph.json --as worksheet --count 4 --export ") + arguments)
                      .status,
                  0);
    }
    EXPECT_EQ(contentOf("one.html"), contentOf("again.html"));
    EXPECT_NE(contentOf("one.html"), contentOf("two.html"));
    EXPECT_THAT(contentOf("one.html"),
                testing::AllOf(HasSubstr("Name:"), HasSubstr("Write that formula down"),
                               HasSubstr("one is broken"), testing::Not(HasSubstr("Answer key")),
                               testing::Not(HasSubstr(" wins,"))));
    EXPECT_THAT(contentOf("one-key.html"),
                testing::AllOf(HasSubstr("Answer key"), HasSubstr(" is broken."),
                               HasSubstr("This is the source")));
}

TEST_F(Programs, AssignmentsAreWrittenAndAnswersMarked) {
    folder.write("quiz.lesson",
                 R"({"format": "gadgetry-lesson", "version": 2, "id": "quiz", "pages": [
        {"title": "Sum", "text": "$1 + 2$?", "task": "number", "number": 3}]})");
    folder.write("names.txt",
                 "\xEF\xBB\xBF"
                 "Ann\r\n\r\nBo\r\n");
    ASSERT_EQ(cli("assign quiz.lesson names.txt -o out --json").json()["files"].size(), 2);
    const Lesson assignment = must(readLessonFile(builtInCatalog(), folder.path("out/Bo.lesson")));
    AnswerFile answers = answerFileFor(assignment);
    answers.responses[PageId(1)] = {stampOf(assignment.pages[0]), {.number = 3}};
    folder.write("bo.answers", writeAnswers(answers));
    EXPECT_EQ(cli("mark quiz.lesson bo.answers").status, 0);

    const Finished mixed = cli("mark quiz.lesson maze.json bo.answers gone -o marks.csv --json");
    EXPECT_EQ(mixed.status, 1);
    EXPECT_EQ(mixed.json()["files"][0]["status"], "refused");
    EXPECT_EQ(mixed.json()["files"][1]["marks"][0]["mark"], "right");
    EXPECT_THAT(contentOf("marks.csv"), HasSubstr("\"Bo\",1,1,right,\"bo.answers\""));
    EXPECT_EQ(cli("mark quiz.lesson bo.answers -o bo.answers").status, 2);
    EXPECT_EQ(cli("mark out/Bo.lesson bo.answers").status, 2);
}

TEST_F(Programs, TheInstalledPackageRunsAndBuildsTheManualsExample) {
    const std::string script =
        "cd '" + folder.path("") +
        "' && { cmake --install '" GADGETRY_PROGRAM_DIR
        "/..' --prefix installed && "
        "cmake -S installed/share/doc/gadgetry/example -B example -G Ninja "
        "-DCMAKE_PREFIX_PATH=\"$PWD/installed\" -DCMAKE_CXX_FLAGS='" GADGETRY_CXX_FLAGS
        "' && "
        "cmake --build example && installed/bin/gadgetry --export true.svg true.qbf && "
        "example/matches; } >log 2>&1";
    ASSERT_EQ(std::system(script.c_str()), 0) << contentOf("log");
    EXPECT_THAT(contentOf("log"), HasSubstr("2: first, first\n3: second, second\n"));
}

TEST_F(Programs, ACommittedPolicyIsDisclosedAndBeaten) {
    folder.write("dnf.qbf", "exists x forall y: (x & y) | (x & !y)");
    ASSERT_EQ(cli("reduce dnf.qbf --to spiders -o web.json").status, 0);
    EXPECT_EQ(cli("solve web.json --strategy proof.json --json").json()["result"], "defender");
    EXPECT_EQ(cli("check web.json proof.json").status, 0);
    const Finished reply = cli("solve web.json --commit rush --json");
    EXPECT_EQ(reply.json()["committed"], "attacker");
    EXPECT_EQ(reply.json()["result"], "defender");
}

TEST_F(Programs, AFormulaBecomesAMazeThatIsSolvedAndChecked) {
    ASSERT_EQ(cli("reduce true.qbf --to maze -o out.gadgetry").status, 0);
    const Finished solved = cli("solve out.gadgetry --optimal --strategy proof.json --json");
    ASSERT_EQ(solved.status, 0);
    EXPECT_EQ(solved.json()["result"], "solvable");
    EXPECT_EQ(solved.json()["evidence"], "search");
    EXPECT_EQ(solved.json()["cost"], solved.json()["moves"].size());
    EXPECT_GT(solved.json()["nodes"], 0);
    EXPECT_TRUE(solved.json()["seconds"].is_number());
    EXPECT_EQ(cli("check out.gadgetry proof.json").status, 0);

    ASSERT_EQ(cli("reduce false.qdimacs --to maze -o other.json").status, 0);
    EXPECT_EQ(cli("--json solve other.json").json()["result"], "unsolvable");
    EXPECT_EQ(cli("check other.json proof.json").status, 1);
}

TEST_F(Programs, AVerdictCarriesOverOnlyToTheUneditedBoardOfASoundRoute) {
    cli("reduce false.qdimacs --to maze -o out.json");
    EXPECT_EQ(cli("solve out.json --carry-over --json").json()["evidence"], "reduction");
    nlohmann::json edited = nlohmann::json::parse(contentOf("out.json"));
    edited["position"]["exit"] = {2, 1};
    folder.write("edited.json", edited.dump());
    const Finished searched = cli("solve edited.json --carry-over --json");
    EXPECT_EQ(searched.json()["evidence"], "search");
    EXPECT_EQ(searched.json()["result"], "solvable");
    EXPECT_THAT(searched.errors, HasSubstr("not the one that its source reduces to"));
    cli("reduce false.qdimacs --to maze --via plates-no-valve-b -o broken.json");
    EXPECT_EQ(cli("solve broken.json --carry-over --json").json()["evidence"], "search");
}

TEST_F(Programs, ATamperedStrategyIsRejectedWithALine) {
    cli("reduce true.qbf --to geography -o out.json");
    EXPECT_EQ(cli("solve out.json --strategy proof.json --threads 2 --json").json()["result"],
              "first");
    EXPECT_EQ(cli("check out.json proof.json --json").json()["result"], "accepted");
    nlohmann::json proof = nlohmann::json::parse(contentOf("proof.json"));
    for (nlohmann::json& node : proof["strategies"][0]["nodes"]) {
        if (node.size() == 1 && node[0][0] == "v3.true") {
            node[0][0] = "v3.false";
        }
    }
    folder.write("proof.json", proof.dump());
    const Finished rejected = cli("check out.json proof.json --json");
    EXPECT_EQ(rejected.status, 1);
    EXPECT_THAT(rejected.json()["moves"].dump(), HasSubstr("v3.false"));
}

std::string gadgetFile(const std::string& id) {
    return "'" GADGETRY_SOURCE_DIR "/resources/gadgets/" + id + ".gadgetry'";
}

TEST_F(Programs, EveryBuiltInGadgetIsAsItShouldBe) {
    const Finished all = cli("verify --all --json");
    EXPECT_EQ(all.status, 0);
    const nlohmann::json gadgets = all.json()["gadgets"];
    EXPECT_GT(gadgets.size(), 50);
    for (const nlohmann::json& gadget : gadgets) {
        EXPECT_EQ(gadget["result"], gadget["expected"]) << gadget;
    }
}

TEST_F(Programs, AGadgetWithoutADrawingIsDemonstratedByItsId) {
    const Finished sound = cli("demonstrate schaefer/forall --json");
    EXPECT_EQ(sound.status, 0);
    EXPECT_EQ(sound.json()["demonstrations"].size(), 2);
    EXPECT_EQ(cli("demonstrate schaefer/forall-no-sink").status, 1);
    EXPECT_EQ(cli("demonstrate schaefer/none").status, 2);
}

TEST_F(Programs, VerifyTellsPassCheatAndUnknownApart) {
    EXPECT_EQ(cli("verify " + gadgetFile("maze/valve")).status, 0);
    EXPECT_EQ(cli("verify " + gadgetFile("ncl/crossover") + " --time-limit 0").status, 3);
    EXPECT_EQ(cli("verify maze.json").status, 2);
    const Finished cheat =
        cli("verify " + gadgetFile("snowman/and-out-failed") + " -o rig.json --json");
    EXPECT_EQ(cheat.status, 1);
    folder.write("moves", joined(cheat.json()["moves"].get<Line>(), "\n"));
    EXPECT_EQ(cli("play rig.json --from moves --json").json()["result"], "solved");
}

TEST_F(Programs, ShardsOfACampaignMakeUpTheWhole) {
    const auto linesOf = [this](const std::string& shard) {
        const std::string out =
            cli("campaign --to maze --count 9 --json-lines --shard " + shard).out;
        std::multiset<std::string> lines;
        for (LineReader reader(out); reader.next();) {
            lines.emplace(reader.line());
        }
        return lines;
    };
    const std::multiset<std::string> whole = linesOf("1/1");
    ASSERT_EQ(whole.size(), 9);
    EXPECT_EQ(nlohmann::json::parse(*whole.begin())["result"], "agree");
    for (const int first : {0, 1}) {
        std::multiset<std::string> parts;
        for (int index = first; index < first + 3; ++index) {
            parts.merge(linesOf(std::to_string(index) + "/3"));
        }
        EXPECT_EQ(parts, whole);
    }
    EXPECT_EQ(cli("campaign --to maze --shard 4/3").status, 2);
}

TEST_F(Programs, ACampaignShrinksADisagreementAndNeverCallsUnknownAgreement) {
    const Finished broken = cli("campaign --to maze --via plates-no-valve-b -o small.json --json");
    EXPECT_EQ(broken.status, 1);
    EXPECT_EQ(broken.json()["shrunk"]["game"], "formula");
    EXPECT_EQ(cli("solve small.json --json").json()["result"], "solvable");
    const Finished hurried = cli("campaign --to maze --count 3 --time-limit 0 --json");
    EXPECT_EQ(hurried.status, 3);
    EXPECT_EQ(hurried.json()["agree"], 0);
}

TEST_F(Programs, AStandInWithAnotherContractIsRefused) {
    const std::string reduce =
        "reduce '" GADGETRY_SOURCE_DIR "/resources/examples/graph/4-k4.gadgetry' -o level.json ";
    const Finished wire =
        cli(reduce + "--to maze --gadget maze/path-once=" + gadgetFile("maze/wire"));
    EXPECT_EQ(wire.status, 2);
    EXPECT_THAT(wire.errors, HasSubstr("the contract “single-use”"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("level.json")));
    // One that has the contract but does not keep it is how a reduction is broken on purpose.
    EXPECT_EQ(cli(reduce +
                  "--to skweek --gadget skweek/location=" + gadgetFile("skweek/location-one-crack"))
                  .status,
              0);
}

TEST_F(Programs, AMisspelledHookDoesNotCompile) {
    const auto compiles = [&](const std::string& hooks, const std::string& member) {
        folder.write("rules.cpp",
                     "#include \"core/rules/hooks.hpp\"\nusing namespace gadgetry;\n"
                     "struct R { using State = int; using Move = int; " +
                         hooks + " static Message " + member +
                         "(int); };\n"
                         "constexpr bool has = hasHook<R, Hook::Status>();\n");
        const std::string command = "cd '" + folder.path("") +
                                    "' && '" GADGETRY_CXX
                                    "' -std=c++20 -fsyntax-only -I'" GADGETRY_SOURCE_DIR
                                    "' -idirafter '" GADGETRY_JSON_INCLUDE_DIR "' rules.cpp 2>log";
        return std::system(command.c_str()) == 0;
    };
    const std::string listed = "static constexpr std::array hooks = {Hook::Status};";
    EXPECT_TRUE(compiles(listed, "status")) << contentOf("log");
    EXPECT_FALSE(compiles(listed, "staus"));
    EXPECT_THAT(contentOf("log"), HasSubstr("misspelled"));
    EXPECT_FALSE(compiles("", "status"));
    EXPECT_THAT(contentOf("log"), HasSubstr("do not list"));
}

TEST_F(Programs, AStandInVoidsTheCarriedVerdict) {
    ASSERT_EQ(cli("reduce false.qdimacs --to maze --gadget maze/forall=" +
                  gadgetFile("maze/forall") + " -o own.json")
                  .status,
              0);
    const Finished solved = cli("solve own.json --carry-over --json");
    EXPECT_EQ(solved.json()["evidence"], "search");
    EXPECT_THAT(solved.errors, HasSubstr("stands in"));
    EXPECT_EQ(cli("reduce false.qdimacs --to maze --gadget maze/forall=" +
                  gadgetFile("maze/valve") + " -o own.json")
                  .status,
              2);
    EXPECT_EQ(cli("reduce false.qdimacs --to maze --set k=3 -o own.json").status, 2);
}

TEST_F(Programs, PlayNamesTheMoveThatLostALevel) {
    folder.write("level.txt", "#######\n#'''''#\n#q1'6'#\n#'''''#\n#######\n");
    EXPECT_EQ(cli("play level.txt R R --json").json()["result"], "solved");
    EXPECT_EQ(cli("play level.txt u r D l l --find-loss --json").status, 1);
    EXPECT_EQ(cli("play level.txt u r D r d L u --find-loss --json").json()["lost_at"], 6);
}

TEST_F(Programs, QdimacsOutputFollowsTheStandard) {
    const Finished isFalse = cli("solve false.qdimacs --qdimacs");
    EXPECT_EQ(isFalse.status, 20);
    EXPECT_EQ(isFalse.out, "s cnf 0 2 2\nV -1 0\n");
    const Finished isTrue = cli("solve true.qbf --qdimacs");
    EXPECT_EQ(isTrue.status, 10);
    EXPECT_EQ(isTrue.out, "s cnf 1 2 2\n");
}

TEST_F(Programs, PlayTakesMovesAndListsAndSavesThePosition) {
    EXPECT_EQ(cli("moves maze.json --json").out, "{\"moves\":[\"r\"]}\n");
    EXPECT_EQ(cli("play maze.json r -o later.json --json").json()["result"], "ongoing");
    folder.write("moves.txt", "\xEF\xBB\xBFl\r\n\r\n R \r\nr\r\n");
    EXPECT_EQ(cli("play later.json --from moves.txt").out, "solved\n");
    const Finished illegal = cli("play maze.json --from moves.txt");
    EXPECT_EQ(illegal.status, 1);
    EXPECT_THAT(illegal.errors, HasSubstr("moves.txt, line 1: Move 1, “l”, is illegal. A wall"));
    EXPECT_EQ(cli("play true.qbf -1 -2 c2 -1 --json").json()["result"], "true");
    EXPECT_EQ(cli("perft true.qbf 4").out, "16\n");
}

TEST_F(Programs, ConvertGoesByTheExtension) {
    for (const char* name : {"f.qcir", "f.qdimacs", "f.gadgetry", "f.qbf"}) {
        ASSERT_EQ(cli(std::string("convert true.qbf ") + name).status, 0);
        EXPECT_THAT(cli(std::string("solve ") + name).out, StartsWith("true\n"));
    }
    EXPECT_EQ(cli("convert true.qbf f.cnf").status, 2);
    folder.write("two.g6", "C~\nDQc\n");
    ASSERT_EQ(cli("convert two.g6 second.graphml --index 1").status, 0);
    EXPECT_THAT(cli("solve second.graphml").out, StartsWith("unsolvable\n"));
    EXPECT_THAT(cli("solve two.g6").out, StartsWith("solvable\n"));
}

TEST_F(Programs, AKillOrAFullDiskInMidSaveLeavesTheOldFileWhole) {
    // Past this size of file the kernel kills a program, or else fails its writes.
    const std::string smallDisk = "ulimit -c 0; ulimit -f 1; ";
    const std::string save = "reduce true.qbf --to maze -o old.gadgetry";
    folder.write("old.gadgetry", "old");
    EXPECT_EQ(run("gadgetry-cli", save, smallDisk + "trap '' XFSZ; ").status, 2);
    EXPECT_EQ(contentOf("old.gadgetry"), "old");
    EXPECT_THAT(run("gadgetry-cli", save, smallDisk).out, testing::Not(HasSubstr("wrote")));
    EXPECT_EQ(contentOf("old.gadgetry"), "old");
    EXPECT_THAT(cli(save).out, HasSubstr("wrote"));
}

TEST_F(Programs, BadInputAndSpentLimitsHaveTheirStatus) {
    folder.write("bad.cnf", "p cnf 1 1\n1 oops 0\n");
    const Finished bad = cli("solve bad.cnf --json");
    EXPECT_EQ(bad.status, 2);
    EXPECT_THAT(bad.errors, HasSubstr("bad.cnf, line 2"));
    EXPECT_EQ(bad.json()["line"], 2);
    for (const char* arguments : {"", "solve", "solve absent.json", "solve maze.json --threads 0",
                                  "reduce maze.json --to maze -o x.json", "frobnicate"}) {
        EXPECT_EQ(cli(arguments).status, 2) << arguments;
    }
    const Finished unknown = cli("solve true.qbf --time-limit 0 --json");
    EXPECT_EQ(unknown.status, 3);
    EXPECT_EQ(unknown.json()["result"], "unknown");
    EXPECT_THAT(cli("reduce --list").out, HasSubstr("--to maze --via plates (default)"));
}

TEST_F(Programs, ExportNeedsNoDisplayAndKeepsNamesAsText) {
    cli("reduce true.qbf --to maze -o out.json");
    ASSERT_EQ(run("gadgetry", "--export early.svg --step 3 out.json").status, 0);
    ASSERT_EQ(run("gadgetry", "--export whole.svg out.json").status, 0);
    EXPECT_THAT(contentOf("whole.svg"), HasSubstr(">C2<"));
    EXPECT_THAT(contentOf("early.svg"), testing::Not(HasSubstr(">C2<")));
    for (const char* arguments : {"out.png out.json", "out.pdf out.json", "formula.png true.qbf"}) {
        ASSERT_EQ(run("gadgetry", std::string("--export ") + arguments).status, 0);
    }
    for (const char* name : {"out.png", "out.pdf", "formula.png"}) {
        EXPECT_GT(std::filesystem::file_size(folder.path(name)), 2000);
    }

    folder.write("names.gv", "graph { \"<b>&\" -- c }");
    ASSERT_EQ(run("gadgetry", "--export names.svg names.gv").status, 0);
    EXPECT_THAT(contentOf("names.svg"), HasSubstr("&lt;b&gt;&amp;"));
    for (const char* arguments : {"x.svg --step 99 out.json", "x.bmp out.json",
                                  "missing/x.svg out.json", "x.svg absent.json"}) {
        EXPECT_EQ(run("gadgetry", std::string("--export ") + arguments).status, 2) << arguments;
    }
}

}  // namespace
}  // namespace gadgetry::test
