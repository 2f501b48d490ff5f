// The check's definition of a visit, held against a plain enumeration and against whole reductions.

#include <gmock/gmock.h>

#include "core/board/edit/grid_edits.hpp"
#include "core/catalog.hpp"
#include "core/gadget/stand_in.hpp"
#include "core/games/maze/maze.hpp"
#include "core/lab/campaign.hpp"
#include "core/lab/completion/completion.hpp"
#include "core/lab/play_graph.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive_visits.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

GadgetReport examined(const Gadget& gadget) {
    Budget budget({.nodes = 5'000'000});
    return completion::examine(*gadget.game, gadget, budget);
}

std::string whyItFails(const Gadget& gadget) {
    const GadgetReport report = examined(gadget);
    return report.status == CheckStatus::Rejected ? report.reason.english() : "it does not fail";
}

Gadget faultyGadget(const std::string& name) {
    return must(gadgetOf(load(testData("faults/" + name + ".gadgetry"))));
}

TEST(Visits, ADemandMustBeMetWithoutATurningBackFirst) {
    EXPECT_THAT(whyItFails(faultyGadget("fake-wire")),
                testing::AllOf(HasSubstr("demands a → b at the start"), HasSubstr("b → b")));
    const Counterexample detour =
        examined(faultyGadget("fake-wire")).counterexample.value_or(Counterexample());
    EXPECT_THAT(detour.events, testing::ElementsAre(testing::Pair(testing::_, "b → b"),
                                                    testing::Pair(testing::_, "a → b")));
    EXPECT_THAT(whyItFails(faultyGadget("fake-clause")), HasSubstr("demands back → out"));
    const Document open = load(testData("faults/wire-free.gadgetry"));
    Budget unlimited;
    EXPECT_EQ(must(completion::completeGadget(*open.game, {must(gadgetOf(open)), open.freedom},
                                              unlimited))
                  .ending,
              completion::Ending::NoneExists);
}

TEST(Visits, AContractMayNameATurningBackAndACheatListsThemAll) {
    Gadget door = faultyGadget("scd-port");
    EXPECT_EQ(examined(door).status, CheckStatus::Accepted);
    door.design.contract = Machine{{{"shut"}}, {}};
    EXPECT_THAT(whyItFails(door), HasSubstr("after o → o the gadget allows a → b"));
}

TEST(Visits, ATurningBackThatIsNamedMustHaveItsEffect) {
    Gadget wire = faultyGadget("scd-port");
    wire.board =
        position("maze", R"({"rows": ["#######", "..#####", "#######", ".......", "#######"]})");
    const MachineState open(0);
    wire.design.contract =
        Machine{{{"open"}, {"shut"}},
                {{open, "a>b", open}, {open, "b>a", open}, {open, "o>o", MachineState(1)}}};
    EXPECT_THAT(whyItFails(wire), HasSubstr("after o → o"));
    std::get<Machine>(wire.design.contract).transitions.back().optional = true;
    EXPECT_THAT(whyItFails(wire), HasSubstr("after o → o"));
}

TEST(Visits, TheCheckAgreesWithAPlainEnumeration) {
    std::map<bool, int> verdicts;
    int savedByDetours = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        const Corridors corridors = randomCorridors(seed);
        const GadgetReport report = examined(corridors.gadget);
        ASSERT_EQ(report.status == CheckStatus::Accepted, corridors.keepsContract)
            << "seed " << seed << ": " << report.reason.english() << "\n"
            << writeDocument(documentOf(corridors.gadget));
        ++verdicts[corridors.keepsContract];
        savedByDetours += report.reason.english().find("unless") != std::string::npos ? 1 : 0;
    }
    EXPECT_GT(verdicts[true], 60);
    EXPECT_GT(savedByDetours, 10) << "the samples must hold the gadgets that once passed falsely";
}

TEST(Visits, ARenamedPortKeepsItsPlaceInEveryKindOfContract) {
    for (const char* id : {"maze/forall", "maze/clause", "ncl/latch", "pac-man/road"}) {
        Gadget gadget = *findGadget(id);
        for (Port& port : gadget.design.ports) {
            gadget.design.contract =
                withPortRenamed(gadget.design.contract, port.name, port.name + "Z");
            port.name += "Z";
        }
        EXPECT_EQ(examined(gadget).status, CheckStatus::Accepted) << id;
    }
    EXPECT_EQ(withPortRenamed(Rule{"x_1 | (x12 & !x1)"}, "x1", "y"),
              Contract(Rule{"y | (x12 & !y)"}));
}

TEST(Visits, ASnowmanEdgeMustLetThePlayerAcrossWithoutBeingAsked) {
    Gadget tunnel = *findGadget("snowman/segment");
    tunnel.design.marks.clear();
    tunnel.board = position("snowman", R"({"k": 2, "rows": ["#########", "#########", "#########",
                                                           ".........", "#########", "#########"]})");
    EXPECT_THAT(whyItFails(tunnel), HasSubstr("cut the level in two"));
    EXPECT_THAT(whyItFails(*findGadget("snowman/segment-short")), HasSubstr("blocks a way"));
}

TEST(Visits, PlaysCountThoughThePlayerEndsWalledIn) {
    const Gadget gadget = must(gadgetOf(load(testData("snowman/walled-in.json"))));
    Budget unlimited;
    std::set<std::string> events;
    findGame("snowman")->workbench()->forEachRig(gadget, unlimited, [&](Rig& rig) {
        const PlayGraph plays(rig, unlimited);
        EXPECT_FALSE(plays.canFinishAtRest(RigState(0)));
        for (RigState state; state.value < plays.size(); ++state.value) {
            for (const PlayGraph::Arc& arc : plays.arcsFrom(state)) {
                events.insert(arc.event ? plays[*arc.event].name : "");
            }
        }
        return true;
    });
    EXPECT_THAT(events, testing::Contains("-c"));
    EXPECT_THAT(whyItFails(gadget), HasSubstr("gets out again"));
}

TEST(Visits, PacManCanBringAPowerPillAndTheLabHasTheLevelsRoad) {
    Gadget road = *findGadget("pac-man/road");
    const Route& route = *findRoute("graph", "pac-man", "");
    Budget unlimited;
    const Board level = must(buildChain({&route, showpieceOf(route)}, unlimited)).result();
    EXPECT_EQ(road.board.settings(), level.settings());
    const Extent size = road.board.extent();
    const Board stretch = copyFragment(road.board, {{2, 0}, {size.width - 4, size.height}});
    EXPECT_TRUE(std::ranges::any_of(boxCells({{}, level.extent()}), [&](Cell corner) {
        return level.contains(corner + Cell{size.width, size.height}) &&
               copyFragment(level, {corner, stretch.extent()}) == stretch;
    }));
    road.design.contract = Machine{{{"shut"}}, {}};
    EXPECT_THAT(whyItFails(road), HasSubstr("after +a the gadget allows a → b"));
}

TEST(Visits, APathThatCostsNothingIsNoLockedPath) {
    Gadget path = *findGadget("maze/path-locked");
    path.board.setStack(ElementId::of({2, 1}), {});
    EXPECT_THAT(whyItFails(path), HasSubstr("a → b in 0"));
}

TEST(Visits, AContractThatNamesNoCostsIgnoresThem) {
    Gadget toll = *findGadget("maze/path-toll");
    auto& transitions = std::get<Machine>(toll.design.contract).transitions;
    std::erase_if(transitions, [](const Machine::Transition& one) { return one.optional; });
    for (Machine::Transition& transition : transitions) {
        transition.tempo.reset();
    }
    EXPECT_EQ(whyItFails(toll), "it does not fail");
}

/// With one or two cells drawn anew, below the top wall and above the bottom one.
Gadget mutated(Gadget gadget, Random& random) {
    const Palette& palette = gadget.game->descriptor().palette;
    const std::vector<Material> materials = materialsOf(palette, gadget.board);
    const Extent extent = gadget.board.extent();
    BoardEdit edit(gadget.board);
    for (int changes = random.between(1, 2); changes > 0; --changes) {
        const Cell cell{random.below(extent.width), random.between(1, extent.height - 2)};
        const Material& material = materials[random.below(countOf(materials))];
        paintCells(edit, palette, {cell},
                   material.ground
                       ? Paint(*material.ground)
                       : Paint(material.pieces[random.below(countOf(material.pieces))]));
    }
    gadget.id.clear();
    gadget.design.checkedUpTo.reset();
    return gadget;
}

struct Slot {
    std::string target;
    std::string route;
    std::string gadget;
    int size;
    int mutants;
};

class Substitution : public testing::TestWithParam<Slot> {};

TEST_P(Substitution, AGadgetThatPassesNeverMakesACampaignDisagree) {
    const Slot& slot = GetParam();
    const Route& route = *std::ranges::find_if(routes(), [&](const Route& one) {
        return one.targetGame() == slot.target && one.id == slot.route;
    });
    const char* const more = std::getenv("GADGETRY_MUTANTS");
    int agreed = 0;
    for (int seed = 0; seed < (more != nullptr ? std::stoi(more) : slot.mutants); ++seed) {
        Random random(seed);
        const auto own = std::make_shared<const Gadget>(mutated(*findGadget(slot.gadget), random));
        Budget brief({.nodes = 100'000});
        if (own->board == findGadget(slot.gadget)->board ||
            completion::examine(*own->game, *own, brief).status != CheckStatus::Accepted) {
            continue;
        }
        const Campaign campaign{&route, {.standIns = {{slot.gadget, own}}}, slot.size, 600};
        for (int instance = 0; instance < 4; ++instance) {
            Budget budget({.nodes = 60'000});
            const Result<Trial> trial =
                runTrial(campaign, instanceFor(campaign, seed + instance), budget);
            ASSERT_TRUE(!trial || trial->finding() != Finding::Disagrees)
                << "seed " << seed << ", instance " << seed + instance << "\n"
                << writeDocument(documentOf(*own));
            agreed += trial && trial->finding() == Finding::Agrees ? 1 : 0;
        }
    }
    EXPECT_GT(agreed, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Visits, Substitution,
    testing::Values(Slot{"maze", "plates", "maze/exists", 3, 150},
                    Slot{"maze", "plates", "maze/forall", 3, 150},
                    Slot{"maze", "plates", "maze/clause", 3, 150},
                    Slot{"maze", "single-use", "maze/path-once", 8, 80},
                    Slot{"maze", "tokens-a", "maze/path-toll", 8, 80},
                    Slot{"maze", "keys-a", "maze/path-locked", 6, 300},
                    Slot{"maze", "plates-once", "maze/single-use", 6, 60},
                    Slot{"maze", "buttons-2", "maze/buttons-once", 4, 900},
                    Slot{"boulder-dash", "boulders", "boulder-dash/path", 4, 30},
                    Slot{"boulder-dash", "boulders", "boulder-dash/shaft", 4, 30},
                    Slot{"lode-runner", "guards", "lode-runner/path", 4, 10},
                    Slot{"snowman", "tunnels", "snowman/segment", 2, 30},
                    Slot{"snowman", "tunnels", "snowman/or", 2, 20},
                    Slot{"snowman", "tunnels", "snowman/and-in", 2, 20}),
    [](const auto& info) {
        std::string name = info.param.gadget;
        std::ranges::replace_if(
            name, [](char letter) { return letter == '/' || letter == '-'; }, '_');
        return name;
    });

TEST(Visits, AStandInThatReachesBeyondItsPortsIsRefused) {
    const auto objection = [](const std::string& id, const Gadget& own) {
        const Status taken = guarded([&] {
            requireStandIn(own, {id, std::make_shared<const Gadget>(*findGadget(id))});
            return Done{};
        });
        return taken ? "taken" : taken.error().cause.english();
    };
    Gadget path = *findGadget("maze/path-once");
    path.board.setStack(ElementId::of({1, 1}), {{maze::kindOf(maze::Thing::Item)}});
    EXPECT_EQ(examined(path).status, CheckStatus::Accepted);
    EXPECT_THAT(objection("maze/path-once", path), HasSubstr("must fetch"));
    EXPECT_THAT(objection("hive/gap", *findGadget("hive/turn60")), HasSubstr("cycle"));
}

}  // namespace
}  // namespace gadgetry::test
