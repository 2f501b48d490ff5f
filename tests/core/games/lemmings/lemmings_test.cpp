#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/frameworks/tours/slot_layout.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/lemmings/reduction/parts.hpp"
#include "core/games/lemmings/rules/physics.hpp"
#include "core/games/lemmings/solver/basher_bound.hpp"
#include "core/games/maze/reduction/metatheorems.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using lemmings::Arm;
using testing::HasSubstr;

Board lemmingsExample(const std::string& name) {
    return load(GADGETRY_SOURCE_DIR "/resources/examples/" + name + ".gadgetry").board;
}

std::shared_ptr<const Chain> lemmingsChain(const Board& graph) {
    Budget unlimited;
    return std::make_shared<const Chain>(
        must(buildChain({findRoute("graph", "lemmings", ""), graph}, unlimited)));
}

std::unique_ptr<Match> lemmingsOf(const std::vector<std::string>& rows,
                                  const std::map<std::string, int>& settings = {}) {
    Board board = lemmings::game().draw(rows);
    for (const auto& [key, value] : settings) {
        board.setSetting(key, value);
    }
    return must(lemmings::game().start(board, Depiction::On));
}

Outcome afterWaiting(Match& match, int ticks) {
    for (; ticks > 0 && match.outcome() == Outcome::Open; --ticks) {
        must(match.play("pass"));
    }
    return match.outcome();
}

void clickLemming(Match& match, Cell cell) {
    for (const std::string& move : must(match.approach(ElementId::of(cell)))) {
        must(match.play(move));
    }
}

GadgetReport reportOnLemmings(const Gadget& gadget) {
    Budget unlimited;
    return must(checkGadget(*lemmings::game().workbench(), gadget, unlimited));
}

TEST(Lemmings, TheyTurnAtWallsAndClimbRampsOnlyFromTheFoot) {
    const auto match = lemmingsOf({"x_..", "#<r."});
    EXPECT_EQ(afterWaiting(*match, 4), Outcome::Open);
    EXPECT_EQ(afterWaiting(*match, 1), Outcome::FirstWins);
    EXPECT_EQ(afterWaiting(*lemmingsOf({"###", "r<x"}), 2), Outcome::FirstWins);
    EXPECT_EQ(afterWaiting(*lemmingsOf({"###", "r>x"}), 50), Outcome::Open);
}

TEST(Lemmings, AFallOfFiveKillsUnlessOneCanBeSpared) {
    EXPECT_EQ(afterWaiting(*lemmingsOf({"r#", ".#", ".#", ".#", ".x"}), 9), Outcome::FirstWins);
    const std::vector<std::string> cliff = {"r##########", ".#r.......x", ".##########",
                                            ".##########", ".##########", ".x#########"};
    EXPECT_EQ(afterWaiting(*lemmingsOf(cliff), 9), Outcome::SecondWins);
    const auto spared = lemmingsOf(cliff, {{lemmings::spareSetting, 1}});
    EXPECT_EQ(afterWaiting(*spared, 7), Outcome::Open);
    EXPECT_EQ(afterWaiting(*spared, 1), Outcome::FirstWins);
}

TEST(Lemmings, ABasherClearsOneStretchOfEarthAndNoSteel) {
    const auto match = lemmingsOf({"r::.:x"}, {{lemmings::bashersSetting, 1}});
    EXPECT_EQ(match->legalMoves(), (Line{"pass", "r0,0"}));
    must(match->play("r0,0"));
    EXPECT_EQ(afterWaiting(*match, 30), Outcome::Open);
    EXPECT_EQ(match->board().find(lemmings::earthPiece), ElementId::of({4, 0}));
    EXPECT_THAT(match->approach(ElementId::of({4, 0})).error().cause.english(),
                HasSubstr("No Basher"));
    EXPECT_EQ(lemmingsOf({"r#x"}, {{lemmings::bashersSetting, 1}})->legalMoves(), Line{"pass"});
}

TEST(Lemmings, TrapdoorsOpenEveryFourTicks) {
    const auto match = lemmingsOf({"t.x"}, {{lemmings::waitingSetting, 3}});
    EXPECT_EQ(afterWaiting(*match, 10), Outcome::Open);
    EXPECT_EQ(afterWaiting(*match, 1), Outcome::FirstWins);
}

TEST(Lemmings, NobodyStartsInsideTheEarthAndLemmingsAreLimited) {
    EXPECT_FALSE(lemmings::game().requireValid(
        position("lemmings", R"({"rows": [":"], "things": [{"x":0, "y":0, "kind":"lemming"}]})")));
    Board crowded = lemmings::game().draw({std::string(20, 't') + "."});
    crowded.setSetting(lemmings::waitingSetting, 100);
    EXPECT_TRUE(lemmings::game().requireValid(crowded));
    crowded.setStack(ElementId::of({20, 0}), {{lemmings::lemmingPiece}});
    EXPECT_FALSE(lemmings::game().requireValid(crowded));
}

TEST(Lemmings, AClickOnALemmingWaitsUntilItFacesEarth) {
    const auto match = lemmingsOf({"x:.r."}, {{lemmings::bashersSetting, 1}});
    EXPECT_EQ(must(match->approach(ElementId::of({3, 0}))),
              (Line{"pass", "pass", "pass", "pass", "l2,0"}));
}

TEST(Lemmings, EveryGadgetGetsItsVerdict) {
    int checked = 0;
    for (const Gadget& gadget : builtInCatalog().gadgets()) {
        if (gadget.game == findGame("lemmings")) {
            const GadgetReport report = reportOnLemmings(gadget);
            EXPECT_EQ(report.status,
                      gadget.design.broken ? CheckStatus::Rejected : CheckStatus::Accepted)
                << gadget.id << ": " << report.reason.english();
            ++checked;
        }
    }
    EXPECT_EQ(checked, 11);
}

TEST(Lemmings, APacingPrisonerEscapesOnlyAtSomePhasesAndIsAlwaysCaught) {
    int mostRigsNeeded = 0;
    for (int delay = 0; delay < 8; ++delay) {
        Gadget gadget = *findGadget("lemmings/fork-pacing");
        gadget.board.setSetting(lemmings::delaySetting, delay);
        const GadgetReport report = reportOnLemmings(gadget);
        EXPECT_THAT(report.reason.english(), HasSubstr("allows inside →")) << delay;
        mostRigsNeeded = std::max(mostRigsNeeded, report.rigs);
    }
    EXPECT_GT(mostRigsNeeded, 1);
    // In the sound cage, the prisoner's round takes nine ticks.
    EXPECT_GE(reportOnLemmings(*findGadget("lemmings/fork")).rigs, 9);
}

Board lemmingsStencil(const lemmings::Room& room) {
    return stencilOf(room, findGadget(std::string("lemmings/") + roleOf(room))->board);
}

/// From each way in, the first visit can leave by each door for two Bashers, and then the prisoner
/// is saved. Or it leaves for one, without him. A second visit pays only for a new door.
Gadget gadgetOfRoom(const lemmings::Room& room) {
    Gadget gadget{findGame("lemmings"), "", lemmingsStencil(room), {}};
    std::map<Arm, Line> names;
    for (const Arm wanted : {Arm::In, Arm::Out}) {
        for (const auto& [side, arm] : room.arms) {
            if (arm == wanted) {
                names[arm].push_back(freshPortName(gadget.design));
                gadget.design.ports.push_back({names[arm].back(),
                                               ElementId::of(lemmings::gateOf(side)),
                                               static_cast<int>(arm)});
            }
        }
    }
    Machine machine{{{"caged"}, {"done"}}, {}};
    const MachineState caged(0);
    const MachineState done(1);
    const auto allow = [&](MachineState from, const std::string& event, MachineState to,
                           std::optional<int> bashers, bool optional) {
        machine.transitions.push_back({from, event, to, optional, {}, bashers});
    };
    for (const std::string& out : names[Arm::Out]) {
        const MachineState freed(countOf(machine.states));
        const MachineState open(freed.value + 1);
        machine.states.insert(machine.states.end(), {{out + " freed"}, {out + " open"}});
        allow(freed, "goal", open, {}, false);
        for (const std::string& in : names[Arm::In]) {
            const std::string from = in + ">";
            allow(caged, from + out, freed, 2, false);
            allow(caged, from + out, done, 1, true);
            for (const std::string& second : names[Arm::Out]) {
                allow(open, from + second, done, second == out ? 0 : 1, true);
            }
        }
    }
    gadget.design.contract = machine;
    return gadget;
}

TEST(Lemmings, ALocationWorksWithItsEdgesOnAnySides) {
    for (const Direction closed : allDirections) {
        for (int outs = 1; outs < 7; ++outs) {
            lemmings::Room room;
            for (int arm = 0; arm < 3; ++arm) {
                room.arms[turned(closed, arm + 1)] = (outs >> arm & 1) != 0 ? Arm::Out : Arm::In;
            }
            const GadgetReport report = reportOnLemmings(gadgetOfRoom(room));
            EXPECT_EQ(report.status, CheckStatus::Accepted)
                << indexOf(closed) << ", " << outs << ": " << report.reason.english();
        }
        Gadget end = *findGadget("lemmings/end");
        end.board = lemmingsStencil(lemmings::Room{{{closed, Arm::In}}, true});
        end.design.ports.front().at = ElementId::of(lemmings::gateOf(closed));
        EXPECT_EQ(reportOnLemmings(end).status, CheckStatus::Accepted) << indexOf(closed);
    }
}

TEST(Lemmings, APassageOfAnyHeightLeadsThroughFromAndToEitherSide) {
    for (int rise = -12; rise <= 12; ++rise) {
        for (int sides = 0; sides < 8 && std::abs(rise) > 1; ++sides) {
            const Cell from{(sides & 1) != 0 ? 0 : 7, 13};
            const Cell to{(sides & 2) != 0 ? 0 : 7, 13 - rise};
            Board board(BoardKind::Grid);
            board.setExtent({8, 27});
            lemmings::digPassage({from, {3, from.y}, {3, to.y}, to},
                                 [&](Cell first, int count, GroundKind ground) {
                                     board.setGround(first, count, ground);
                                 });
            board.setStack(ElementId::of(from), {{lemmings::lemmingPiece, sides / 4}});
            board.setStack(ElementId::of(to), {{lemmings::exitPiece}});
            EXPECT_EQ(afterWaiting(*must(lemmings::game().start(board, Depiction::Off)), 60),
                      Outcome::FirstWins)
                << rise << ", " << sides;
        }
    }
}

TEST(Lemmings, ComposedGadgetsAreDecidedBothWays) {
    for (const auto& [name, outcome] : {std::pair("1-first-bash", Outcome::FirstWins),
                                        std::pair("2-two-prisoners", Outcome::FirstWins),
                                        std::pair("3-one-basher-short", Outcome::SecondWins)}) {
        EXPECT_EQ(solve("lemmings", lemmingsExample(std::string("lemmings/") + name)).outcome,
                  outcome)
            << name;
    }
}

TEST(Lemmings, ADoorWithoutABasherToSpareLoses) {
    Board level = lemmingsExample("lemmings/2-two-prisoners");
    const Cell secondDoor{16, 3};
    level.setStack(ElementId::of(secondDoor), {{lemmings::earthPiece}});
    const auto match = must(lemmings::game().start(level, Depiction::On));
    for (const Cell earth : {Cell{9, 5}, Cell{14, 3}, secondDoor}) {
        clickLemming(*match, earth);
    }
    EXPECT_EQ(afterWaiting(*match, 100), Outcome::Open);
    EXPECT_THAT(match->status().english(), HasSubstr("to save: 1\nBashers: 0"));
    EXPECT_EQ(solve("lemmings", level).outcome, Outcome::SecondWins);
}

TEST(Lemmings, TheSmallestGraphsAreDecidedFromTheBareLevel) {
    EXPECT_EQ(
        solve("lemmings", lemmingsChain(lemmingsExample("graph/9-arrows-with-cycle"))->result())
            .outcome,
        Outcome::FirstWins);
    EXPECT_EQ(
        solve("lemmings", lemmingsChain(lemmingsExample("graph/9-arrows-without-cycle"))->result())
            .outcome,
        Outcome::SecondWins);
    // Every way to direct K₄ that the reduction takes.
    const Board k4 = lemmingsExample("graph/4-k4");
    int taken = 0;
    for (int flips = 0; flips < 64; ++flips) {
        Board graph = k4;
        int bits = flips;
        for (const auto& [id, edge] : k4.edges()) {
            graph.setEdge(id, bits % 2 == 0 ? Edge{edge.from, edge.to, true}
                                            : Edge{edge.to, edge.from, true});
            bits /= 2;
        }
        Budget unlimited;
        if (!tours::objectionToTour(graph, tours::Edges::Directed, unlimited)) {
            EXPECT_EQ(solve("lemmings", lemmingsChain(graph)->result()).outcome,
                      solve("graph", graph).outcome)
                << flips;
            ++taken;
        }
    }
    EXPECT_EQ(taken, 24);
}

TEST(Lemmings, TheBoundAsksForEveryBasherOfAReducedLevel) {
    for (int seed = 0; seed < 4; ++seed) {
        const lemmings::LemmingsPhysics physics(
            lemmingsChain(hamilton::randomPlanarDigraph(seed, 10))->result());
        EXPECT_EQ(lemmings::BasherBound(physics).of(physics.initial()), physics.initial().stock);
    }
}

TEST(Lemmings, ACycleOfTwentyNodesReplays) {
    int replayed = 0;
    for (int seed = 0; seed < 12; ++seed) {
        Budget unlimited;
        const auto chain = lemmingsChain(hamilton::randomPlanarDigraph(seed, 22));
        const Verdict carried = must(ChainPlay(chain).carryOver(unlimited));
        if (carried.outcome == Outcome::FirstWins) {
            EXPECT_EQ(must(lemmings::game().check(chain->result(), carried.certificate, unlimited))
                          .status,
                      CheckStatus::Accepted);
            ++replayed;
        }
    }
    EXPECT_GT(replayed, 0);
}

TEST(Lemmings, TheSearchFromChoiceToChoiceAgreesWithAPlainOne) {
    int solvable = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Board level =
            lemmings::game().draw(tiles::randomRows(random, {8, 6}, "##__<>:::::.......", "tlxxx"));
        level.setSetting(lemmings::waitingSetting, 2);
        level.setSetting(lemmings::bashersSetting, 1 + seed % 3);
        level.setSetting(lemmings::spareSetting, seed % 2);
        Budget unlimited;
        const Verdict plain =
            lemmings::LemmingsPhysics(level).Physics::solve({.optimal = true}, unlimited);
        const Verdict found = solve("lemmings", level, {.optimal = true});
        ASSERT_EQ(found.outcome, plain.outcome) << "seed " << seed;
        ASSERT_EQ(found.cost, plain.cost) << "seed " << seed;
        ASSERT_EQ(found.line.size(), plain.line.size()) << "seed " << seed;
        solvable += plain.outcome == Outcome::FirstWins ? 1 : 0;
    }
    EXPECT_GT(solvable, 30);
    EXPECT_LT(solvable, 270);
}

}  // namespace
}  // namespace gadgetry::test
