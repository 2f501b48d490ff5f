#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/games/doom/reduction/style.hpp"
#include "core/games/prince_of_persia/reduction/style.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

Board exampleBoard(const std::string& name) {
    return load(GADGETRY_SOURCE_DIR "/resources/examples/" + name + ".gadgetry").board;
}

std::shared_ptr<const Chain> chainTo(const std::string& from, const std::string& to,
                                     const Board& source) {
    Budget unlimited;
    return std::make_shared<const Chain>(
        must(buildChain({findRoute(from, to, ""), source}, unlimited)));
}

TEST(TileLevels, EachGameDecidesComposedGadgetsBothWays) {
    const std::vector<std::array<std::string, 3>> pairs = {
        {"boulder-dash", "2-two-paths", "3-no-way-back"},
        {"skweek", "2-round-trip", "3-two-dead-ends"},
        {"pipe-mania", "2-two-coils", "3-too-long"},
        {"doom", "2-two-valves", "3-wrong-way"},
        {"prince-of-persia", "2-two-valves", "3-wrong-way"},
        {"puzzle-bobble", "2-two-variables", "3-x-and-not-x"},
        {"mindbender", "2-along-the-arrow", "3-against-the-arrow"},
        {"deflektor", "2-in-phase", "3-out-of-phase"},
        {"pac-man", "2-two-tolls", "3-no-way-back"},
        {"starcraft", "2-two-canyons", "3-two-dead-ends"},
        {"tron", "2-three-rooms", "3-two-dead-ends"}};
    for (const auto& [game, solvable, unsolvable] : pairs) {
        const std::string folder = game + "/";
        EXPECT_EQ(solve(game, exampleBoard(folder + solvable)).outcome, Outcome::FirstWins) << game;
        EXPECT_EQ(solve(game, exampleBoard(folder + unsolvable)).outcome, Outcome::SecondWins)
            << game;
    }
}

TEST(TileTours, TheSmallestSimpleGraphsAreDecidedFromTheBareLevel) {
    for (const char* game :
         {"boulder-dash", "skweek", "pipe-mania", "pac-man", "starcraft", "tron"}) {
        EXPECT_EQ(solve(game, chainTo("graph", game, exampleBoard("graph/4-k4"))->result()).outcome,
                  Outcome::FirstWins)
            << game;
        EXPECT_EQ(
            solve(game, chainTo("graph", game, exampleBoard("graph/7-bridge"))->result()).outcome,
            Outcome::SecondWins)
            << game;
    }
}

TEST(TileTours, TheCycleOfTheDodecahedronReplays) {
    for (const char* game : {"boulder-dash", "skweek", "pipe-mania", "pac-man", "starcraft"}) {
        Budget unlimited;
        const auto chain = chainTo("graph", game, exampleBoard("graph/3-tangled-dodecahedron"));
        const Verdict carried = must(ChainPlay(chain).carryOver(unlimited));
        EXPECT_EQ(
            must(findGame(game)->check(chain->result(), carried.certificate, unlimited)).status,
            CheckStatus::Accepted)
            << game;
    }
}

TEST(TileBlocks, TheLabsGadgetsAreWhatTheReductionMakesOfTheMazes) {
    for (const blocks::BlockStyle& style : {doom::blockStyle(), prince::blockStyle()}) {
        for (const std::string name : {"/valve", "/exists", "/forall", "/clause"}) {
            const Gadget& gadget = *findGadget(style.game.descriptor().id + name);
            EXPECT_EQ(gadget.board, levelOf(style, findGadget("maze" + name)->board)) << gadget.id;
            EXPECT_EQ(gadget.design.contract, findGadget("maze" + name)->design.contract)
                << gadget.id;
        }
    }
}

TEST(Beams, ArrowsAreRefusedWhereLightCanGoBack) {
    Budget unlimited;
    const Board arrows = exampleBoard("connectivity/2-no-way-through");
    EXPECT_TRUE(findObjection({findRoute("connectivity", "deflektor", ""), arrows}, unlimited));
    EXPECT_EQ(solve("mindbender", chainTo("connectivity", "mindbender", arrows)->result()).outcome,
              Outcome::SecondWins);
}

}  // namespace
}  // namespace gadgetry::test
