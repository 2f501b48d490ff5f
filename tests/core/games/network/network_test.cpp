#include "core/games/network/network.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/base/file.hpp"
#include "core/gadget/standard_contracts.hpp"
#include "core/lab/completion/completion.hpp"
#include "core/lab/recognition.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

/// Boxes of any kind in any state, with each port wired to one of a few plain nodes.
Board randomNetwork(std::uint64_t seed) {
    Random random(seed);
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    std::vector<ElementId> places;
    for (int count = 3 + random.below(4); count > 0; --count) {
        places.push_back(addNamedNode(edit, {100.0 * count, 0}));
    }
    edit.setStack(places.front(), {{network::playerPiece}});
    edit.setStack(places.back(), {{network::goalPiece}});
    for (int count = 2 + random.below(3); count > 0; --count) {
        const KnownGadget& kind = knownGadgets()[random.below(countOf(knownGadgets()))];
        const ElementId box = addNamedNode(edit, {200.0 * count, 300});
        edit.setStack(box, {network::boxPiece(kind.contract,
                                              MachineState(random.below(countOf(kind.states))))});
        setRim(edit, box, kind.rim);
        for (int port = 0; port < countOf(kind.ports); ++port) {
            Edge wire{.from = box, .to = places[random.below(countOf(places))]};
            wire.fromPort = port;
            edit.addEdge(wire);
        }
    }
    return board;
}

TEST(Networks, TheSolverAgreesWithANaiveSearch) {
    std::set<Outcome> answers;
    for (int seed = 0; seed < 300; ++seed) {
        const Board board = randomNetwork(seed);
        const Outcome outcome = solve("network", board).outcome;
        ASSERT_EQ(outcome, naiveSolve(network::game(), board).outcome) << "seed " << seed;
        answers.insert(outcome);
    }
    EXPECT_EQ(answers.size(), 2);
}

Gadget loneBox(const KnownGadget& kind, const Rim& rim, const Rim& outerPorts) {
    Gadget gadget{&network::game(), "", Board(BoardKind::Graph), {{}, StandardContract::None}};
    BoardEdit edit(gadget.board);
    const ElementId box = addNamedNode(edit, {});
    edit.setStack(box, {network::boxPiece(kind.contract)});
    setRim(edit, box, rim);
    for (int port = countOf(rim) - 1; port >= 0; --port) {
        Edge wire{.from = box, .to = addNamedNode(edit, offsetOfPort(outerPorts, port) * 3)};
        wire.fromPort = port;
        edit.addEdge(wire);
        gadget.design.ports.push_back({freshPortName(gadget.design), wire.to});
    }
    return gadget;
}

TEST(KnownGadgets, EachIsRecognisedUpToNamingAndMirroring) {
    for (const KnownGadget& kind : knownGadgets()) {
        Budget unlimited;
        const Rim rim = mirroredRim(kind.rim);
        const std::optional<Recognition> found =
            recogniseGadget(loneBox(kind, rim, rim), unlimited);
        if (kind.contract != StandardContract::Location) {
            EXPECT_EQ(found.value_or(Recognition()).known, &kind) << entryOf(kind.contract).id;
        }
    }
}

TEST(KnownGadgets, WhatNobodyCanPassIsNone) {
    Gadget shut = *findGadget("maze/valve");
    Budget unlimited;
    ASSERT_TRUE(recogniseGadget(shut, unlimited));
    shut.board = position("maze", R"({"rows": ["#########", "#########", "....#....",
                                               "#########", "#########"]})");
    EXPECT_FALSE(recogniseGadget(shut, unlimited));
}

TEST(KnownGadgets, ATheoremThatIsOnlyCitedSaysSo) {
    const auto theoremOf = [](StandardContract contract) {
        const KnownGadget& kind = knownGadget(contract);
        Budget unlimited;
        return theoremFor(recogniseGadget(loneBox(kind, kind.rim, kind.rim), unlimited)
                              .value_or(Recognition{&knownGadgets().back(), Gadget()}));
    };
    const KnownTheorem toggle = theoremOf(StandardContract::TwoToggle);
    EXPECT_THAT(toggle.conditions.english(), testing::HasSubstr("only cited"));
    EXPECT_FALSE(toggle.fitsKit);
    EXPECT_TRUE(theoremOf(StandardContract::SelfClosingDoor).fitsKit);
    EXPECT_TRUE(theoremOf(StandardContract::OneWay).claim.empty());
}

TEST(Networks, ASimulationWhoseWiresMustCrossFails) {
    const KnownGadget& kind = knownGadget(StandardContract::Crossover);
    const auto statusOf = [&](const Rim& rim) {
        Gadget gadget = loneBox(kind, rim, kind.rim);
        std::ranges::reverse(gadget.design.ports);
        gadget.design.contract = kind.contract;
        Budget unlimited;
        return must(checkGadget(*gadget.game->workbench(), gadget, unlimited)).status;
    };
    EXPECT_EQ(statusOf(kind.rim), CheckStatus::Accepted);
    EXPECT_EQ(statusOf(knownGadget(StandardContract::TwoToggle).rim), CheckStatus::Rejected);
}

TEST(Networks, AWireWithADirectionIsRefused) {
    Board board = randomNetwork(1);
    Edge wire = board.edges().begin()->second;
    wire.directed = true;
    board.setEdge(board.edges().begin()->first, wire);
    EXPECT_FALSE(network::game().requireValid(board));
}

TEST(Networks, CompleteFindsADoorMadeOfASymmetricOne) {
    const Document task = load(GADGETRY_SOURCE_DIR "/resources/examples/lab/network-door.gadgetry");
    Budget unlimited;
    const completion::Conclusion found = must(
        completion::completeGadget(*task.game, {must(gadgetOf(task)), task.freedom}, unlimited));
    ASSERT_EQ(found.ending, completion::Ending::Found);
    EXPECT_EQ(must(checkGadget(*task.game->workbench(), found.gadget.value_or(Gadget()), unlimited))
                  .status,
              CheckStatus::Accepted);
}

}  // namespace
}  // namespace gadgetry::test
