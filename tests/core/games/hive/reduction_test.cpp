#include "core/games/hive/reduction/reduction.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"
#include "core/board/hex.hpp"
#include "core/catalog.hpp"
#include "core/games/hive/hive.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

constexpr const char* papersExample =
    "exists a forall b exists c forall d: (a | !b | c) & (b | !d)";

Chain hiveOf(const std::string& formula) {
    return reduce(boardOf(parse(formula)), "hive");
}

/// Found from the saved text of the position alone, with a strategy that the checker accepts.
Outcome provedWinner(const Board& board) {
    const Game& game = *findGame("hive");
    const Board bare = must(readDocument(builtInCatalog(), writeDocument({&game, board}))).board;
    Budget ample({.nodes = 5'000'000});
    const Verdict verdict = must(game.solve(bare, {}, ample));
    EXPECT_EQ(must(game.check(bare, verdict.certificate, ample)).status, CheckStatus::Accepted);
    EXPECT_EQ(claimOf(verdict.certificate), verdict.outcome);
    return verdict.outcome;
}

Outcome winnerFor(bool truth) {
    return truth ? Outcome::FirstWins : Outcome::SecondWins;
}

int gadgetsOf(const Chain& chain, const std::string& id) {
    return static_cast<int>(std::ranges::count_if(
        chain.links.back().stage.trace.steps(),
        [&](const Step& step) { return step.gadget && step.gadget->id == id; }));
}

/// The number of connected parts, and of the empty regions that they enclose.
std::pair<int, int> partsAndHoles(const std::set<ElementId>& hexes) {
    const auto has = [&](Cell cell) { return hexes.contains(ElementId::of(cell)); };
    int parts = 0;
    int euler = countOf(hexes);
    std::set<ElementId> seen;
    for (const ElementId first : hexes) {
        const Cell at = first.cell();
        const bool below = has(at + Cell{0, 1});
        for (const Cell side : {Cell{1, 0}, Cell{-1, 1}}) {
            // An edge takes one off, unless it completes a triangle.
            euler -= has(at + side) && !below ? 1 : 0;
        }
        euler -= below ? 1 : 0;
        if (!seen.insert(first).second) {
            continue;
        }
        ++parts;
        for (std::vector<Cell> pending = {at}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            for (const Cell step : hexSteps) {
                if (has(cell + step) && seen.insert(ElementId::of(cell + step)).second) {
                    pending.push_back(cell + step);
                }
            }
        }
    }
    return {parts, parts - euler};
}

std::set<ElementId> hexesOf(const Board& board) {
    std::set<ElementId> hexes;
    for (const auto& [element, stack] : board.stacks()) {
        hexes.insert(element);
    }
    return hexes;
}

/// The moves that do not surround the mover's own Queen.
Line safeMoves(Match& match) {
    const Outcome selfmate = winFor(opponent(match.toMove()));
    Line safe;
    for (const std::string& move : match.legalMoves()) {
        must(match.play(move));
        if (match.outcome() != selfmate) {
            safe.push_back(move);
        }
        match.undo();
    }
    return safe;
}

TEST(HiveReduction, BlackWinsExactlyTheTrueFormulas) {
    std::set<Outcome> winners;
    for (int seed = 0; seed < 12; ++seed) {
        const Formula formula = randomFormula(seed, {1 + seed % 3, 1 + seed / 4, 1, 3});
        const Outcome winner = provedWinner(reduce(boardOf(formula), "hive").result());
        EXPECT_EQ(winner, winnerFor(naiveTruth(formula))) << "seed " << seed;
        winners.insert(winner);
    }
    EXPECT_EQ(winners.size(), 2);
}

TEST(HiveReduction, PackedPositionsAreSmallAndFitAScreen) {
    const auto packed = [](const std::string& formula) {
        Budget unlimited;
        const Derivation derivation{findRoute("formula", "hive", "grasshoppers"),
                                    boardOf(parse(formula)),
                                    {{{"packed", 1}}}};
        return must(buildChain(derivation, unlimited)).result();
    };
    EXPECT_LE(packed("exists x: x").stacks().size(), 974);
    const Board example = packed(papersExample);
    EXPECT_LE(example.stacks().size(), 8'370);
    EXPECT_EQ(provedWinner(example), winnerFor(naiveTruth(parse(papersExample))));
    const std::set<ElementId> hexes = hexesOf(example);
    const auto across = [](ElementId at) { return at.cell().x + at.cell().y / 2.0; };
    const auto [left, right] = std::ranges::minmax(hexes, {}, across);
    const double height = (hexes.rbegin()->cell().y - hexes.begin()->cell().y) * 0.866;
    EXPECT_NEAR((across(right) - across(left)) / height, 1.6, 0.6);
}

TEST(HiveReduction, AnEmptyMatrixIsWonAndAnEmptyClauseLost) {
    const Literal x = Literal::of(Variable(1), true);
    for (const Cnf& matrix : {Cnf(), Cnf{Clause()}, Cnf{Clause{x}, Clause()}}) {
        Formula formula = randomFormula(0, {1, 1, 1, 1});
        formula.prefix.front().quantifier = Quantifier::Exists;
        formula.matrix = matrix;
        const Chain chain = reduce(boardOf(formula), "hive");
        EXPECT_EQ(provedWinner(chain.result()), winnerFor(matrix.empty()));
        EXPECT_EQ(gadgetsOf(chain, "hive/stop"), 1);
    }
}

TEST(HiveReduction, GadgetsHangTogetherByExactlyOnePath) {
    const Chain chain = reduce(boardOf(randomFormula(1, {5, 5, 3, 3})), "hive");
    ASSERT_GT(gadgetsOf(chain, "hive/crossing"), 3);
    std::set<ElementId> hexes = hexesOf(chain.result());
    EXPECT_EQ(partsAndHoles(hexes), std::pair(1, 0));

    const Trace& trace = chain.links.back().stage.trace;
    std::set<ElementId> lit;
    for (const gadgetry::Run& run : trace.origins().back().runs) {
        lit.insert(run.first);
    }
    EXPECT_EQ(partsAndHoles(lit), std::pair(1, 0));
    std::set<std::optional<StepId>> touched;
    for (const ElementId piece : lit) {
        touched.insert(trace.gadgetOf(trace.originOf(piece)->step));
    }
    touched.erase(std::nullopt);
    EXPECT_EQ(countOf(touched), std::ranges::count_if(trace.steps(), [](const Step& step) {
                  return step.gadget.has_value();
              }));

    // Where a Spider stands next to both halves of a gap, the count must show the second path.
    for (const auto& [element, stack] : chain.result().stacks()) {
        for (const Cell step : hexSteps) {
            for (int reach = 1; stack.back().kind == hive::spider && reach <= 3; ++reach) {
                hexes.insert(ElementId::of(element.cell() + Cell{step.x * reach, step.y * reach}));
            }
        }
    }
    EXPECT_GE(partsAndHoles(hexes).second, gadgetsOf(chain, "hive/gap"));
}

TEST(HiveReduction, EveryMoveIsIntendedOrASelfmate) {
    const Chain chain = reduce(showpieceOf(*findRoute("formula", "hive", "")), "hive");
    const Guide& guide = *chain.links.back().stage.guide;
    const auto match = must(findGame("hive")->start(chain.result(), Depiction::Off));
    int choices = 0;
    for (std::vector<Line> pending = {{}}; !pending.empty();) {
        must(match->goTo(pending.back()));
        pending.pop_back();
        ASSERT_TRUE(guide.read(*match));
        const Line safe = safeMoves(*match);
        ASSERT_LE(safe.size(), 2);
        choices += safe.size() == 2 ? 1 : 0;
        for (const std::string& move : safe) {
            pending.emplace_back(match->line()).push_back(move);
        }
    }
    // Three variables, a clause and a literal, with two ways each.
    EXPECT_EQ(choices, 31);
}

TEST(HiveReduction, AWrongMoveLeavesTheConstructionAndLoses) {
    const auto chain = std::make_shared<const Chain>(hiveOf("exists x: x"));
    const auto match = must(findGame("hive")->start(chain->result(), Depiction::On));
    Line wrong = match->legalMoves();
    std::erase(wrong, safeMoves(*match).at(0));
    must(match->play(wrong.at(0)));
    EXPECT_EQ(match->outcome(), Outcome::SecondWins);
    EXPECT_FALSE(ChainPlay(chain).mirror(*match));
}

TEST(HiveReduction, BothTestersHaveTheirFourCases) {
    const auto chain = std::make_shared<const Chain>(
        hiveOf("exists x forall y exists z: (x | !x | y | !y) & (z | x)"));
    const std::vector<Step>& steps = chain->links.back().stage.trace.steps();
    EXPECT_EQ(
        std::ranges::count_if(
            steps, [](const Step& step) { return step.title.english().starts_with("Case "); }),
        8);
    Budget unlimited;
    for (const int variable : {1, 2}) {
        for (const auto& [made, claimed] : {std::pair(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
            Line source = {"1", "2", "3", "c1", std::to_string(claimed * variable)};
            source[variable - 1] = std::to_string(made * variable);
            ChainPlay play(chain);
            Line target;
            for (const std::string& move : source) {
                const Line moves = must(play.translate(play.anchor(), move, unlimited));
                target.insert(target.end(), moves.begin(), moves.end());
                ASSERT_TRUE(play.goTo(target));
            }
            EXPECT_EQ(provedWinner(play.match(LinkId(countOf(chain->links) - 1)).board()),
                      winnerFor(made == claimed));
        }
    }
}

Board geographyOf(const std::string& arrows) {
    std::set<char> nodes(arrows.begin(), arrows.end());
    nodes.erase(' ');
    std::vector<std::string> listed;
    listed.reserve(nodes.size());
    for (const char node : nodes) {
        listed.push_back(std::string(R"({"id": ")") + node + "\"}");
    }
    std::vector<std::string> edges;
    for (const std::string_view arrow : wordsOf(arrows)) {
        edges.push_back(std::string("[\"") + arrow[0] + "\",\"" + arrow[1] + "\"]");
    }
    return position("geography", R"({"start": "s", "nodes": [)" + joined(listed, ",") +
                                     R"(], "edges": [)" + joined(edges, ",") + "]}");
}

TEST(HiveReduction, RefusesAGraphThatLeavesTheColoursInDoubt) {
    const auto objectionTo = [](const std::string& arrows) {
        Budget unlimited;
        return hive::hivePosition()
            ->objection(geographyOf(arrows), unlimited)
            .value_or(Diagnostic())
            .text.english();
    };
    EXPECT_THAT(objectionTo("sa sb sc"), HasSubstr("“s” has too many edges"));
    EXPECT_THAT(objectionTo("sa sb ab bc cd ce"), HasSubstr("at “c” depends on the way"));
    EXPECT_THAT(objectionTo("sa sb ac cb bd da cx dy"), HasSubstr("several forks"));
    EXPECT_EQ(objectionTo("sa sb ac bc cd de df"), "");
}

TEST(HiveReduction, AnyGraphThatItTakesKeepsItsWinner) {
    const Route& route = *findRoute("geography", "hive", "");
    int taken = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        std::string arrows = "sa";
        for (int count = random.between(2, 10); count > 0; --count) {
            arrows += {' ', "sabcde"[random.below(6)], "sabcde"[random.below(6)]};
        }
        const Board graph = geographyOf(arrows);
        Budget unlimited;
        if (const Result<Chain> chain = buildChain({&route, graph}, unlimited)) {
            EXPECT_EQ(provedWinner(chain->result()), solve("geography", graph).outcome) << arrows;
            ++taken;
        }
    }
    EXPECT_GT(taken, 30);
}

GadgetReport reportOn(const Gadget& gadget) {
    Budget unlimited;
    return must(checkGadget(*findGame("hive")->workbench(), gadget, unlimited));
}

TEST(HiveLab, SoundGadgetsPassAndBrokenOnesShowAPlay) {
    int checked = 0;
    for (const Gadget& gadget : builtInCatalog().gadgets()) {
        if (gadget.game == findGame("hive")) {
            const GadgetReport report = reportOn(gadget);
            EXPECT_EQ(report.status,
                      gadget.design.broken ? CheckStatus::Rejected : CheckStatus::Accepted)
                << gadget.id << ": " << report.reason.english();
            EXPECT_EQ(report.counterexample.has_value(), gadget.design.broken) << gadget.id;
            ++checked;
        }
    }
    EXPECT_GE(checked, 30);
}

TEST(HiveLab, NoPieceOfAChooserIsSpare) {
    const Gadget& chooser = *findGadget("hive/chooser");
    for (const auto& [element, stack] : chooser.board.stacks()) {
        Gadget less = chooser;
        less.board.setStack(element, {});
        Budget unlimited;
        const Result<GadgetReport> report =
            checkGadget(*findGame("hive")->workbench(), less, unlimited);
        EXPECT_TRUE(!report || report->status == CheckStatus::Rejected)
            << element.cell().x << "," << element.cell().y;
    }
}

TEST(HiveLab, AStandInMustKeepItsPorts) {
    const Variation variation{
        .standIns = {{"hive/turn60", std::make_shared<const Gadget>(*findGadget("hive/turn120"))}}};
    Budget unlimited;
    const Result<Chain> chain = buildChain(
        {findRoute("formula", "hive", ""), boardOf(parse("exists x: x")), variation}, unlimited);
    ASSERT_FALSE(chain);
    EXPECT_THAT(chain.error().cause.english(), HasSubstr("must keep its direction"));
}

}  // namespace
}  // namespace gadgetry::test
