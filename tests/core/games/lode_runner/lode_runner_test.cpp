#include <gmock/gmock.h>

#include "core/base/text.hpp"
#include "core/catalog.hpp"
#include "core/games/lode_runner/solver/relaxed_reachability.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

Board lodeExample(const std::string& name) {
    return load(GADGETRY_SOURCE_DIR "/resources/examples/" + name + ".gadgetry").board;
}

std::shared_ptr<const Chain> lodeChain(const std::string& graph) {
    Budget unlimited;
    return std::make_shared<const Chain>(must(buildChain(
        {findRoute("graph", "lode-runner", ""), lodeExample("graph/" + graph)}, unlimited)));
}

void run(Match& match, std::string_view moves, int waits = 0) {
    for (const std::string_view move : wordsOf(moves)) {
        must(match.play(move));
    }
    for (; waits > 0; --waits) {
        must(match.play("pass"));
    }
}

std::unique_ptr<Match> lodeLevelAfter(const std::vector<std::string>& rows, std::string_view moves,
                                      int waits = 0) {
    auto match = must(lode::game().start(lode::game().draw(rows), Depiction::On));
    run(*match, moves, waits);
    return match;
}

Cell whereInLodeLevel(const Match& match, PieceKind kind) {
    return match.board().find(kind).value_or(ElementId::of({-1, -1})).cell();
}

/// Tick by tick, and without any pruning.
Verdict solvePlainly(const lode::LodeRunnerPhysics& physics) {
    Budget unlimited;
    return physics.Physics::solve({.optimal = true}, unlimited);
}

TEST(LodeRunner, HeClimbsHangsAndFallsButCannotJump) {
    const std::vector<std::string> rows = {".--.#", "h...#", "h@..x"};
    EXPECT_THAT(lodeLevelAfter(rows, "")->play("u").error().cause.english(),
                HasSubstr("cannot jump"));
    const auto match = lodeLevelAfter(rows, "l u u r r", 3);
    EXPECT_EQ(whereInLodeLevel(*match, lode::runnerPiece), (Cell{2, 0}));
    run(*match, "d");
    EXPECT_EQ(match->legalMoves(), Line{"pass"});
    run(*match, "pass r r");
    EXPECT_EQ(match->outcome(), Outcome::FirstWins);
}

TEST(LodeRunner, TheExitNeedsAllTheGold) {
    const auto match = lodeLevelAfter({"@x$"}, "r");
    EXPECT_EQ(match->outcome(), Outcome::Open);
    run(*match, "r l");
    EXPECT_EQ(match->outcome(), Outcome::FirstWins);
}

TEST(LodeRunner, HeDigsOnlyBareBricksAndAHoleClosesOnHim) {
    EXPECT_EQ(lodeLevelAfter({"$@h#x", "===##"}, "")->legalMoves(), (Line{"l", "r", "pass"}));
    const auto match = lodeLevelAfter({"@.#x", "#=##"}, "x r", lode::holeTicks - 2);
    EXPECT_EQ(match->outcome(), Outcome::Open);
    run(*match, "pass");
    EXPECT_EQ(match->outcome(), Outcome::SecondWins);
}

TEST(LodeRunner, AGuardChasesAtHalfSpeedAndCatches) {
    const auto match = lodeLevelAfter({"@.h#x", "##hg#"}, "", 4);
    EXPECT_EQ(whereInLodeLevel(*match, lode::guardPiece), (Cell{2, 0}));
    run(*match, "", 3);
    EXPECT_EQ(match->outcome(), Outcome::Open);
    run(*match, "pass");
    EXPECT_EQ(match->outcome(), Outcome::SecondWins);
    EXPECT_EQ(lodeLevelAfter({"@gx"}, "r")->outcome(), Outcome::SecondWins);
}

TEST(LodeRunner, AGuardInAHoleIsABridgeUntilHeIsBuried) {
    const auto match = lodeLevelAfter({"@.g.x", "#=###"}, "x pass pass r r");
    EXPECT_EQ(whereInLodeLevel(*match, lode::guardPiece), (Cell{1, 1}));
    EXPECT_EQ(whereInLodeLevel(*match, lode::runnerPiece), (Cell{2, 0}));
    run(*match, "", lode::holeTicks);
    EXPECT_FALSE(match->board().find(lode::guardPiece));
}

TEST(LodeRunner, NobodyStartsInsideABrickAndGuardsAreLimited) {
    const Board board =
        position("lode-runner", R"({"rows": ["@=x"], "things": [{"x":1, "y":0, "kind":"guard"}]})");
    EXPECT_FALSE(lode::game().requireValid(board));
    EXPECT_TRUE(lode::game().requireValid(lode::game().draw({"@x" + std::string(2000, 'g')})));
    EXPECT_FALSE(lode::game().requireValid(lode::game().draw({"@x" + std::string(2001, 'g')})));
}

TEST(LodeRunner, EveryGadgetGetsItsVerdict) {
    int checked = 0;
    for (const Gadget& gadget : builtInCatalog().gadgets()) {
        if (gadget.game != findGame("lode-runner")) {
            continue;
        }
        Budget unlimited;
        const GadgetReport report = must(checkGadget(*lode::game().workbench(), gadget, unlimited));
        EXPECT_EQ(report.status,
                  gadget.design.broken ? CheckStatus::Rejected : CheckStatus::Accepted)
            << gadget.id << ": " << report.reason.english();
        ++checked;
    }
    EXPECT_EQ(checked, 7);
}

TEST(LodeRunner, InTheRigHeComesToEachPortOnEachBeat) {
    Budget unlimited;
    const GadgetReport report =
        must(checkGadget(*lode::game().workbench(), *findGadget("lode-runner/path"), unlimited));
    const auto match = must(lode::game().start(report.rig, Depiction::On));
    std::set<std::pair<ElementId, int>> arrivals;
    for (const Port& port : report.portsInRig) {
        for (const Line& wait : {Line(), Line{"pass"}}) {
            must(match->goTo(wait));
            for (const std::string& move : must(match->approach(port.at))) {
                must(match->play(move));
            }
            arrivals.emplace(ElementId::of(whereInLodeLevel(*match, lode::runnerPiece)),
                             match->board().setting(lode::beatSetting).value_or(0));
        }
    }
    EXPECT_EQ(arrivals.size(), 4);
}

TEST(LodeRunner, ASecondCrossingLosesFromEitherEnd) {
    const Board level = lodeExample("lode-runner/2-two-guards");
    const Cell brinkLeft{10, 1};
    const Cell brinkRight{12, 1};
    for (const bool comesBack : {true, false}) {
        const auto match = must(lode::game().start(level, Depiction::On));
        const auto goTo = [&](Cell cell) {
            for (const std::string& move : must(match->approach(ElementId::of(cell)))) {
                must(match->play(move));
            }
        };
        goTo({11, 3});
        run(*match, "z");
        goTo({8, 7});
        goTo(comesBack ? brinkRight : brinkLeft);
        run(*match, comesBack ? "l" : "r", 3);
        EXPECT_EQ(whereInLodeLevel(*match, lode::runnerPiece), (Cell{11, 4}));
        EXPECT_EQ(match->legalMoves(), Line{"pass"});
    }
}

TEST(LodeRunner, ComposedGadgetsAreDecidedBothWays) {
    for (const auto& [name, outcome] : {std::pair("1-first-gold", Outcome::FirstWins),
                                        std::pair("2-two-guards", Outcome::FirstWins),
                                        std::pair("3-no-way-back", Outcome::SecondWins)}) {
        EXPECT_EQ(solve("lode-runner", lodeExample(std::string("lode-runner/") + name)).outcome,
                  outcome)
            << name;
    }
}

TEST(LodeRunner, TheSmallestGraphsAreDecidedFromTheBareLevel) {
    const Board level = lodeChain("4-k4")->result();
    const auto match = must(lode::game().start(level, Depiction::Off));
    must(match->goTo(solve("lode-runner", level).line));
    EXPECT_EQ(match->outcome(), Outcome::FirstWins);
    EXPECT_EQ(solve("lode-runner", lodeChain("7-bridge")->result()).outcome, Outcome::SecondWins);
}

TEST(LodeRunner, TheCycleOfTheDodecahedronReplays) {
    Budget unlimited;
    const auto chain = lodeChain("3-tangled-dodecahedron");
    const Verdict carried = must(ChainPlay(chain).carryOver(unlimited));
    EXPECT_EQ(must(lode::game().check(chain->result(), carried.certificate, unlimited)).status,
              CheckStatus::Accepted);
}

/// The level of two guards with a few cells changed, or a small one that is all random.
Board randomLodeLevel(int seed) {
    Random random(seed);
    if (seed % 8 != 0) {
        return lode::game().draw(tiles::randomRows(random, {random.between(4, 6), 4}, "###hh-.....",
                                                   seed % 2 == 0 ? "@x$g=" : "@xgg="));
    }
    Board level =
        lodeExample(random.oneIn(2) ? "lode-runner/2-two-guards" : "lode-runner/3-no-way-back");
    for (int change = 0; change < 4; ++change) {
        const Cell cell{random.between(4, 16), random.between(1, 8)};
        if (level.stack(ElementId::of(cell)).empty()) {
            level.setGround(cell, 1, GroundKind(random.below(4)));
        }
    }
    return level;
}

TEST(LodeRunner, TheSearchAndItsPruningAgreeWithAPlainOne) {
    int solvable = 0;
    int hopeless = 0;
    for (int seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board level = randomLodeLevel(seed);
        const lode::LodeRunnerPhysics physics(level);
        const Verdict plain = solvePlainly(physics);
        const Verdict quick = solve("lode-runner", level);
        ASSERT_EQ(quick.outcome, plain.outcome);
        if (lode::RelaxedReachability(physics, physics.initial()).isHopeless()) {
            ASSERT_EQ(plain.outcome, Outcome::SecondWins);
            ++hopeless;
        }
        if (plain.outcome == Outcome::FirstWins) {
            EXPECT_EQ(solve("lode-runner", level, {.optimal = true}).cost, plain.cost);
            const auto match = must(lode::game().start(level, Depiction::Off));
            must(match->goTo(quick.line));
            EXPECT_EQ(match->outcome(), Outcome::FirstWins);
            ++solvable;
        }
    }
    EXPECT_GT(solvable, 30);
    EXPECT_GT(hopeless, 30);
}

TEST(LodeRunner, AGuardMayCrossOnAnothersHeadButNotOnHisOwn) {
    // The runner can pass the second pit only on a guard, and the first pit swallows one.
    for (const std::string guards : {".g", "gg"}) {
        const lode::LodeRunnerPhysics physics(
            lode::game().draw({guards + "...###", "##.#.###", "####.###", "###x..@#", "####.###"}));
        EXPECT_EQ(lode::RelaxedReachability(physics, physics.initial()).isHopeless(),
                  guards == ".g");
        EXPECT_EQ(solvePlainly(physics).outcome == Outcome::SecondWins, guards == ".g");
    }
}

TEST(LodeRunner, TheSearchDoesNotWaitWhereItMustHurry) {
    // The runner must be back with the gold while the hole is still open.
    std::set<Outcome> outcomes;
    for (int detour = 4; detour < 12; ++detour) {
        const std::string rock(detour, '#');
        const Board level =
            lode::game().draw({"@.#" + rock, "#=x" + rock, "#h" + std::string(detour, '.') + "$"});
        const Outcome plain = solvePlainly(lode::LodeRunnerPhysics(level)).outcome;
        EXPECT_EQ(solve("lode-runner", level).outcome, plain) << detour;
        outcomes.insert(plain);
    }
    EXPECT_EQ(outcomes.size(), 2);
}

}  // namespace
}  // namespace gadgetry::test
