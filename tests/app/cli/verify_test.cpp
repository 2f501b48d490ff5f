#include "tests/app/cli/programs_fixture.hpp"

namespace gadgetry::test {
namespace {

std::string builtInFile(const std::string& id) {
    return "'" GADGETRY_SOURCE_DIR "/resources/gadgets/" + id + ".gadgetry'";
}

TEST_F(Programs, VerifyGivesTheBehaviourOfAGadgetWithoutAContract) {
    ASSERT_EQ(cli("convert " + builtInFile("maze/single-use") + " own.json").status, 0);
    nlohmann::json own = nlohmann::json::parse(contentOf("own.json"));
    own["lab"].erase("contract");
    folder.write("own.json", own.dump());
    const Finished observed = cli("verify own.json --json");
    EXPECT_EQ(observed.status, 0);
    EXPECT_EQ(observed.json()["result"], "observed");
    EXPECT_EQ(observed.json()["behaviour"]["states"].size(), 2);
    EXPECT_EQ(cli("verify own.json --time-limit 0").status, 3);

    own["lab"]["contract"] = observed.json()["behaviour"];
    folder.write("own.json", own.dump());
    EXPECT_EQ(cli("verify own.json --json").json()["result"], "passed");
}

TEST_F(Programs, VerifyTakesSeveralFilesAndEndsAsTheWorstDid) {
    const std::string both = builtInFile("maze/valve") + " " + builtInFile("maze/valve-broken");
    const Finished two = cli("verify --json " + both);
    EXPECT_EQ(two.status, 1);
    const nlohmann::json gadgets = two.json()["gadgets"];
    EXPECT_EQ(gadgets[0]["result"], "passed");
    EXPECT_EQ(gadgets[0]["behaviour"]["transitions"][0]["event"], "a>b");
    EXPECT_EQ(gadgets[1]["events"].back(), "b>a");

    const Finished three = cli("verify --json absent.json " + both);
    EXPECT_EQ(three.status, 2);
    EXPECT_EQ(three.json()["gadgets"][0]["file"], "absent.json");
    EXPECT_EQ(three.json()["gadgets"][2]["result"], "failed");
    EXPECT_EQ(cli("verify -o rig.json " + both).status, 2);
}

}  // namespace
}  // namespace gadgetry::test
