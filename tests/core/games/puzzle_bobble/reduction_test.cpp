#include <gmock/gmock.h>

#include "core/base/flood.hpp"
#include "core/board/formula_board.hpp"
#include "core/board/hex.hpp"
#include "core/games/puzzle_bobble/lab/shielding.hpp"
#include "core/games/puzzle_bobble/reduction/fuses.hpp"
#include "core/games/puzzle_bobble/rules/physics.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

Chain fuseChain(const Board& source, int spareShots = 0, const std::string& route = "fuses") {
    Budget unlimited;
    return must(buildChain({findRoute("formula", "puzzle-bobble", route),
                            source,
                            {.numbers = {{bobble::spareSetting, spareShots}}}},
                           unlimited));
}

Board fuseLevelOf(const std::string& formula, int spareShots = 0,
                  const std::string& route = "fuses") {
    return fuseChain(boardOf(parse(formula)), spareShots, route).result();
}

TEST(Fuses, TheLabsGadgetsAreWhatTheReductionBuilds) {
    EXPECT_EQ(findGadget("puzzle-bobble/variable")->board, fuseLevelOf("exists x: x & !x", 2));
    EXPECT_EQ(findGadget("puzzle-bobble/variable-bare")->board,
              fuseLevelOf("exists x: x & !x", 2, "bare-fuses"));
    EXPECT_EQ(findGadget("puzzle-bobble/clause")->board, fuseLevelOf("exists x y z: x | y | !z"));
}

TEST(Fuses, EveryAssignmentClearsJustTheClausesThatItSatisfies) {
    constexpr int variables = 4;
    for (int seed = 0; seed < 25; ++seed) {
        const Board source = bobble::randomSpineFormula(seed, variables);
        const Formula& formula = *source.formula();
        const auto match =
            must(bobble::game().start(reduce(source, "puzzle-bobble").result(), Depiction::Off));
        for (int bits = 0; bits < 1 << variables; ++bits) {
            must(match->goTo({}));
            Assignment values(formula.variableCount());
            for (int rank = 0; rank < variables; ++rank) {
                const bool value = (bits >> rank & 1) != 0;
                values.set(Literal::of(formula.prefix[rank].variable, value));
                const Line shots = match->legalMoves();
                ASSERT_FALSE(shots.empty()) << "seed " << seed;
                must(match->play(value ? shots.front() : shots.back()));
            }
            const auto unmet = std::ranges::count_if(*formula.cnf(), [&](const Clause& clause) {
                return values.value(clause) == false;
            });
            ASSERT_THAT(match->status().english(),
                        testing::HasSubstr("Anchors left: " + std::to_string(unmet) + "."))
                << "seed " << seed;
            ASSERT_NE(match->outcome(), Outcome::Open) << "seed " << seed;
        }
    }
}

TEST(Fuses, TwoSpareShotsCutABareFuseButNotAShieldedOne) {
    const std::string formula = "exists x y: (x | y) & !x & !y";
    const auto bare =
        must(bobble::game().start(fuseLevelOf(formula, 2, "bare-fuses"), Depiction::Off));
    must(bare->goTo({"white@-1,2", "black@5,-27", "black@5,-26", "black@6,-26", "white@11,-22",
                     "black@7,-28"}));
    EXPECT_EQ(bare->outcome(), Outcome::FirstWins);
    EXPECT_EQ(solve("puzzle-bobble", fuseLevelOf(formula, 2)).outcome, Outcome::SecondWins);
}

TEST(Fuses, UpToThreeSpareShotsChangeNoAnswer) {
    for (int spare = 0; spare <= 3; ++spare) {
        EXPECT_EQ(solve("puzzle-bobble", fuseLevelOf("exists x: x & !x", spare)).outcome,
                  Outcome::SecondWins);
        EXPECT_EQ(solve("puzzle-bobble", fuseLevelOf("exists x: !x", spare)).outcome,
                  Outcome::FirstWins);
    }
}

/// For a player who may pop any exposed group. Open if a rainbow bubble is ever exposed.
Outcome outcomeWithAnyShots(const Board& level) {
    const bobble::BobblePhysics physics(level);
    Outcome outcome = Outcome::SecondWins;
    std::set<std::string> seen;
    Flood<tiles::State> flood = {physics.initial()};
    for (const tiles::State& state : flood) {
        outcome = physics.isSolved(state) ? Outcome::FirstWins : outcome;
        for (const Cell cell : physics.exposedPieces(state)) {
            if (physics.at(state, cell) == bobble::rainbow) {
                return Outcome::Open;
            }
            if (bobble::isColoured(physics.at(state, cell))) {
                tiles::State after = state;
                physics.pop(after, cell);
                if (seen.insert(after.codes).second) {
                    flood.add(after);
                }
            }
        }
    }
    return outcome;
}

TEST(Fuses, NoNumberOfShotsFromAnyDirectionChangesTheAnswer) {
    std::set<bool> answers;
    for (int seed = 0; seed < 12; ++seed) {
        const Board source = bobble::randomSpineFormula(seed, 2 + seed % 2);
        const bool truth = naiveTruth(*source.formula());
        answers.insert(truth);
        EXPECT_EQ(outcomeWithAnyShots(fuseChain(source).result()),
                  truth ? Outcome::FirstWins : Outcome::SecondWins)
            << "seed " << seed;
    }
    EXPECT_EQ(answers.size(), 2);
    EXPECT_EQ(outcomeWithAnyShots(fuseLevelOf("exists x: x & !x", 2, "bare-fuses")), Outcome::Open);
}

TEST(Fuses, ARealShotTouchesOnlyExposedPieces) {
    for (int seed = 0; seed < 40; ++seed) {
        Board level = bobble::game().sample(seed);
        level.setSetting(bobble::spareSetting, 6);
        const bobble::BobblePhysics physics(level);
        Random random(seed);
        tiles::State state = physics.initial();
        for (auto shots = physics.moves(state); !shots.empty(); shots = physics.moves(state)) {
            const std::vector<Cell> exposed = physics.exposedPieces(state);
            for (const tiles::Move shot : shots) {
                ASSERT_TRUE(std::ranges::all_of(
                    hexSteps,
                    [&](Cell step) {
                        return physics.at(state, shot.at + step) == bobble::nothing ||
                               std::ranges::count(exposed, shot.at + step) == 1;
                    }))
                    << "seed " << seed;
            }
            physics.make(state, shots[random.below(countOf(shots))]);
        }
    }
}

TEST(Fuses, TheVariableIsShieldedUnlessItIsBareOrLacksAStone) {
    const Gadget& variable = *findGadget("puzzle-bobble/variable");
    EXPECT_TRUE(bobble::shielded().binds(variable.design));
    EXPECT_TRUE(bobble::shielded().isMet(variable));
    EXPECT_FALSE(bobble::shielded().isMet(*findGadget("puzzle-bobble/variable-bare")));
    // Beside the two slits, and on the way to a wire.
    for (const auto& [across, row] : {std::pair(11, 3), {11, 7}, {12, 4}}) {
        Gadget holed = variable;
        const ElementId stone = ElementId::of(bobble::hexAtPlace(across, row));
        ASSERT_NE(holed.board.piece(stone, bobble::stonePiece), nullptr);
        holed.board.setStack(stone, {});
        EXPECT_FALSE(bobble::shielded().isMet(holed)) << across << ", " << row;
    }
}

TEST(Fuses, ASpareShotSetsNoVariable) {
    ChainPlay play(std::make_shared<const Chain>(fuseChain(boardOf(parse("exists x: x")), 1)));
    EXPECT_TRUE(play.goTo({"black@-1,2"}));
    ASSERT_TRUE(play.target().goTo({"white@-2,2"}));
    EXPECT_FALSE(play.goTo({"white@-2,2"}));
}

TEST(Fuses, VariablesAreReorderedAndWhatMustCrossIsRefused) {
    const auto causeFor = [](const std::string& text) {
        Budget unlimited;
        const Result<Chain> chain = buildChain(
            {findRoute("formula", "puzzle-bobble", ""), boardOf(parse(text))}, unlimited);
        return chain ? std::to_string(chain->links.size()) + " links"
                     : chain.error().cause.english();
    };
    EXPECT_EQ(causeFor("exists a b c d e f: (a | d) & (b | e) & (c | f)"), "3 links");
    EXPECT_EQ(causeFor("exists a b c d e f g h i: (a | d) & (b | e) & (c | f) & (g | h | i)"),
              "3 links");
    EXPECT_THAT(causeFor("exists a b c: (a | b | c) & (!a | b | c) & (a | !b | c)"),
                testing::HasSubstr("not planar"));
    EXPECT_THAT(causeFor("forall a: a"), testing::HasSubstr("no ∀"));
}

/// Each new variable goes into a triangle of earlier ones. Of the edges and the last triangles, one
/// in `rarity` is a clause. Such graphs often have no cycle through all their nodes.
Formula stackedFormula(int seed, int variables, int rarity) {
    Random random(seed);
    std::vector<std::vector<int>> parts = {{1, 2}, {2, 3}, {1, 3}};
    std::vector<std::vector<int>> triangles(2, {1, 2, 3});
    for (int added = 4; added <= variables; ++added) {
        const auto chosen = triangles.begin() + random.below(countOf(triangles));
        const std::vector<int> corners = std::move(*chosen);
        triangles.erase(chosen);
        for (int corner = 0; corner < 3; ++corner) {
            parts.push_back({corners[corner], added});
            triangles.push_back({corners[corner], corners[(corner + 1) % 3], added});
        }
    }
    parts.insert(parts.end(), triangles.begin(), triangles.end());
    Formula formula{std::vector<std::string>(variables), {}, Cnf(), ""};
    for (int number = 1; number <= variables; ++number) {
        formula.prefix.push_back({Quantifier::Exists, Variable(number)});
    }
    for (const std::vector<int>& part : parts) {
        Clause clause;
        for (const int number : part) {
            clause.push_back(Literal::of(Variable(number), random.oneIn(2)));
        }
        if (random.oneIn(rarity)) {
            std::get<Cnf>(formula.matrix).push_back(clause);
        }
    }
    return formula;
}

TEST(Fuses, EveryPlanarFormulaGetsALineAndKeepsItsAnswer) {
    std::set<Outcome> answersWithCopies;
    for (int seed = 0; seed < 150; ++seed) {
        const Board source = boardOf(stackedFormula(seed, 9 + seed % 20, 1 + seed % 4));
        Budget unlimited;
        ASSERT_FALSE(bobble::spineOrder()->objection(source, unlimited)) << "seed " << seed;
        const Board lined = bobble::spineOrder()->build(source, {}, unlimited).board;
        ASSERT_TRUE(bobble::combsOf(*lined.formula()->cnf(), lined.formula()->prefix))
            << "seed " << seed;
        const Outcome answer = solve("formula", source).outcome;
        ASSERT_EQ(solve("formula", lined).outcome, answer) << "seed " << seed;
        if (lined.formula()->prefix.size() > source.formula()->prefix.size()) {
            answersWithCopies.insert(answer);
        }
    }
    EXPECT_EQ(answersWithCopies.size(), 2);
}

TEST(Fuses, ALevelWithCopiesIsSolvedByTheFormulasAnswer) {
    const auto chain = std::make_shared<const Chain>(fuseChain(boardOf(stackedFormula(1, 11, 2))));
    const Stage& lined = chain->links[1].stage;
    ASSERT_GT(lined.board.formula()->prefix.size(), 11);
    for (const Binding& binding : lined.board.formula()->prefix) {
        const Origin* origin = lined.trace.originOf(ElementId::variable(binding.variable.value));
        ASSERT_NE(origin, nullptr);
        EXPECT_LE(origin->sources.at(0).index, 11);
    }
    Budget unlimited;
    const Verdict carried = must(ChainPlay(chain).carryOver(unlimited));
    ASSERT_EQ(carried.outcome, Outcome::FirstWins);
    EXPECT_EQ(must(bobble::game().check(chain->result(), carried.certificate, unlimited)).status,
              CheckStatus::Accepted);
}

}  // namespace
}  // namespace gadgetry::test
