#include "tests/app/cli/programs_fixture.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

class ExplainingPrograms : public Programs {
protected:
    static std::string gadgetFile(const std::string& id) {
        return "'" GADGETRY_SOURCE_DIR "/resources/gadgets/" + id + ".gadgetry'";
    }
};

TEST_F(ExplainingPrograms, TheMovesOfADemonstrationReplayOnItsRig) {
    const nlohmann::json shown = cli("demonstrate hive/chooser --json").json();
    ASSERT_EQ(shown["demonstrations"].size(), 2);
    EXPECT_EQ(shown["demonstrations"][0]["events"], nlohmann::json::array({"in>a"}));
    EXPECT_THAT(shown["demonstrations"][0]["caption"].get<std::string>(), HasSubstr("ring"));
    EXPECT_FALSE(shown["cheats"].empty());
    const Document rig = load(folder.write("rig.gadgetry", shown["rig"].dump()));
    const auto match = must(rig.game->start(rig.board, Depiction::Off));
    EXPECT_TRUE(match->goTo(shown["demonstrations"][0]["moves"].get<Line>()));
    EXPECT_EQ(cli("demonstrate " + gadgetFile("hive/chooser") + " --json").json(), shown);
}

TEST_F(ExplainingPrograms, ABrokenGadgetFailsAndAnUnknownOneIsAnError) {
    const Finished broken = cli("demonstrate maze/forall-no-valve-b");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.out, HasSubstr("How it fails"));
    EXPECT_THAT(cli("demonstrate maze/nothing").errors, HasSubstr("neither a file nor the id"));
}

TEST_F(ExplainingPrograms, ExplainUsesTheStoredSource) {
    ASSERT_EQ(cli("reduce true.qbf --to geography -o graph.gadgetry").status, 0);
    const nlohmann::json told = cli("explain graph.gadgetry --json").json();
    EXPECT_EQ(told["result"], cli("solve graph.gadgetry --json").json()["result"]);
    EXPECT_EQ(told["evidence"], "search");
    EXPECT_EQ(told["lines"][2],
              "If Second sets x false, First sets y false, and both clauses hold.");
    const std::string first = cli("moves graph.gadgetry --json").json()["moves"][0];
    ASSERT_EQ(cli("play graph.gadgetry '" + first + "' -o played.gadgetry").status, 0);
    EXPECT_THAT(cli("explain played.gadgetry").out, HasSubstr("If Second sets x false"));
    EXPECT_THAT(cli("explain maze.json").out, HasSubstr("Solvable"));
}

TEST_F(ExplainingPrograms, APlayExportsAsArrowsAsAStripAndAsAnAnimation) {
    const std::string valve = gadgetFile("maze/valve");
    ASSERT_EQ(run("gadgetry", valve + " --export arrows.svg --as arrows --play 2").status, 0);
    EXPECT_THAT(contentOf("arrows.svg"), HasSubstr("That door is closed."));
    ASSERT_EQ(run("gadgetry", valve + " --export strip.svg --as strip").status, 0);
    EXPECT_THAT(contentOf("strip.svg"), HasSubstr("3. "));
    ASSERT_EQ(run("gadgetry", "maze.json --export walk.gif").status, 0);
    EXPECT_GT(std::filesystem::file_size(folder.path("walk.gif")), 1000);
    EXPECT_THAT(run("gadgetry", valve + " --export a.svg --as arrows --play 3").errors,
                HasSubstr("from 1 to 2"));
    EXPECT_THAT(run("gadgetry", valve + " --export a.png --as animation").errors,
                HasSubstr(".gif"));
}

}  // namespace
}  // namespace gadgetry::test
