#include <gmock/gmock.h>

#include "core/frameworks/tours/tour.hpp"
#include "core/gadget/growth.hpp"
#include "core/gadget/stand_in.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/lab/campaign.hpp"
#include "core/lab/gadget_check.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/placements.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

Variation standingIn(const std::string& id, Gadget gadget) {
    gadget.id.clear();
    return {.standIns = {{id, std::make_shared<const Gadget>(std::move(gadget))}}};
}

Result<Chain> showpieceWith(const Route& route, const Variation& variation) {
    Budget unlimited;
    return buildChain({&route, showpieceOf(route), variation}, unlimited);
}

std::string whyNoKit(const std::string& text) {
    const Resources files = {{"kits/maze/own.kit", text}};
    const Result<Kit> kit =
        guarded([&] { return KitFile(*findGame("maze"), files, "own", "plates").kit(); });
    return kit ? "" : kit.error().describe().english();
}

TEST(Kits, AMalformedKitIsRefusedWithItsCause) {
    const std::string head = R"({"format": "gadgetry-kit", "version": 1, "framework": )";
    EXPECT_EQ(whyNoKit(head + R"("plates"})"), "");
    EXPECT_THAT(whyNoKit(head + R"("tours"})"), HasSubstr("plates"));
    EXPECT_THAT(whyNoKit(head + R"("plates", "like": "own"})"), HasSubstr("like the next"));
    EXPECT_THAT(whyNoKit(head + R"("plates", "like": "other"})"), HasSubstr("no kit “other”"));
    EXPECT_THAT(whyNoKit(head + R"("plates", "roles": [{"role": "x", "gadget": "maze/x"}]})"),
                HasSubstr("gadgets/maze/x.gadgetry"));
}

TEST(Kits, TheManualsKitIsAReductionThatKeepsTheAnswer) {
    const std::string& page = *builtInCatalog().findResource("docs/kits.md");
    const std::size_t first = page.find("\n    {\n");
    Resources files = builtInCatalog().packOf(*findGame("maze")).resources;
    const std::string text = page.substr(first, page.find("\n    }\n") + 6 - first);
    files["kits/maze/own.kit"] = text;
    const auto tour = tours::tourReduction(tours::readTourKit(*findGame("maze"), files, "own"));
    for (const auto& [name, outcome] :
         {std::pair("4-k4", Outcome::FirstWins), std::pair("7-bridge", Outcome::SecondWins)}) {
        const std::string folder = GADGETRY_SOURCE_DIR "/resources/examples/graph/";
        Budget unlimited;
        const Board maze =
            tour->build(load(folder + name + ".gadgetry").board, {}, unlimited).board;
        EXPECT_EQ(must(findGame("maze")->solve(maze, {}, unlimited)).outcome, outcome);
    }
}

TEST(Kits, AContractCountsByWhatItSaysAndNotByItsNames) {
    const KitRole& role = *findRoute("graph", "skweek", "")->replaceableRoles().front();
    Gadget own = *role.builtIn;
    auto& machine = std::get<Machine>(own.design.contract);
    machine.states.front().name = "new";
    machine.states.push_back({"never reached"});
    std::ranges::reverse(machine.transitions);
    own.design.contract = withPortRenamed(own.design.contract, "a", "west");
    own.design.ports.front().name = "west";
    EXPECT_TRUE(hasRequiredContract(own, role));

    Gadget weaker = own;
    std::get<Machine>(weaker.design.contract).transitions.back().optional = true;
    EXPECT_FALSE(hasRequiredContract(weaker, role));
    Gadget reusable = own;
    std::get<Machine>(reusable.design.contract).transitions.back().to = MachineState(0);
    EXPECT_FALSE(hasRequiredContract(reusable, role));
    own.design.contract = StandardContract::Wire;
    EXPECT_FALSE(hasRequiredContract(own, role));
}

TEST(Kits, ABrokenRoomReachesTheLevelAndChangesAnAnswer) {
    const Route& route = *findRoute("graph", "pipe-mania", "");
    const Variation cut =
        standingIn("pipe-mania/location", *findGadget("pipe-mania/location-open-ring"));
    Budget unlimited;
    const Board graph = load(GADGETRY_SOURCE_DIR "/resources/examples/graph/4-k4.gadgetry").board;
    EXPECT_NE(must(buildChain({&route, graph, cut}, unlimited)).result(),
              must(buildChain({&route, graph}, unlimited)).result());

    const Route& cracks = *findRoute("graph", "skweek", "");
    Gadget solid = *findGadget("skweek/location");
    for (const Port& port : solid.design.ports) {
        solid.board.setGround(port.at.cell(), 1, solid.board.ground({1, 1}));
    }
    const Board noCycle =
        load(GADGETRY_SOURCE_DIR "/resources/examples/graph/8-tutte.gadgetry").board;
    const Campaign broken{&cracks, standingIn("skweek/location", solid), 0, 600};
    const Trial trial = must(runTrial(broken, noCycle, unlimited));
    EXPECT_EQ(trial.finding(), Finding::Disagrees);
    EXPECT_EQ(trial.targetOutcome, Outcome::FirstWins);
}

TEST(Kits, AStandInThatLeavesTheFrameIsRefused) {
    Gadget wider = grownGadget(*findGadget("tron/location"), 1);
    EXPECT_THAT(showpieceWith(*findRoute("graph", "tron", ""), standingIn("tron/location", wider))
                    .error()
                    .cause.english(),
                HasSubstr("must keep its size"));
}

TEST(Kits, WhatIsAddedToASpidersGadgetIsBuiltOrRefused) {
    const Route& route = *findRoute("formula", "spiders", "");
    const auto withPieceBesideC = [&](PieceKind kind) {
        Gadget own = *findGadget("spiders/exists");
        const ElementId added = ElementId::node(countOf(own.board.nodes()));
        own.board.setNode(added, Node{"extra", Point{140, -100}});
        own.board.setEdge(ElementId::edge(countOf(own.board.edges())),
                          Edge{ElementId::node(2), added});
        own.board.setStack(added, {{kind}});
        return showpieceWith(route, standingIn("spiders/exists", own));
    };
    const Chain plain = must(showpieceWith(route, {}));
    const Chain changed = must(withPieceBesideC(spiders::fly));
    EXPECT_GT(changed.result().stacks().size(), plain.result().stacks().size());
    EXPECT_GT(changed.result().edges().size(), plain.result().edges().size());
    EXPECT_THAT(withPieceBesideC(spiders::spider).error().cause.english(),
                HasSubstr("keep its spiders"));

    const auto speaksOfStandIn = [](const Step& step) {
        return step.caption.english().starts_with("A stand-in is built here.");
    };
    EXPECT_TRUE(std::ranges::any_of(changed.links.back().stage.trace.steps(), speaksOfStandIn));
    EXPECT_TRUE(std::ranges::none_of(plain.links.back().stage.trace.steps(), speaksOfStandIn));
}

/// A level's rooms are far larger, and no check explores every ride through those.
TEST(Kits, TronsLocationStillPassesWhenGrown) {
    const Gadget grown = grownGadget(*findGadget("tron/location"), 1);
    EXPECT_EQ(grown.board.extent(), (Extent{7, 7}));
    Budget unlimited;
    EXPECT_EQ(must(checkGadget(*grown.game->workbench(), grown, unlimited)).status,
              CheckStatus::Accepted);
}

/// The conformance test must be able to fail.
TEST(Kits, TheComparisonSeesEveryPieceThatIsTakenOffTheBoard) {
    for (const auto& [from, to] :
         {std::pair("graph", "boulder-dash"), std::pair("graph", "pac-man"),
          std::pair("graph", "lode-runner"), std::pair("geography", "hive")}) {
        const Chain chain = must(showpieceWith(*findRoute(from, to, ""), {}));
        const std::vector<Step>& steps = chain.links.back().stage.trace.steps();
        const Placement& placement = std::ranges::find_if(steps, [](const Step& step) {
                                         return !step.placements.empty();
                                     })->placements.front();
        int seen = 0;
        for (const auto& [element, stack] : chain.result().stacks()) {
            Board damaged = chain.result();
            damaged.setStack(element, {});
            seen += differenceFrom(placement, damaged).empty() ? 0 : 1;
        }
        const Gadget& gadget = *placement.gadget;
        const auto inner = std::ranges::count_if(gadget.board.stacks(), [&](const auto& entry) {
            return std::ranges::count(gadget.design.ports, entry.first, &Port::at) == 0;
        });
        EXPECT_EQ(seen, inner) << placement.id;
        EXPECT_GT(seen, 0);
    }
}

}  // namespace
}  // namespace gadgetry::test
