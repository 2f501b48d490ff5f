// What the layouts promise to a reader. That their boards are right is tested with every route.

#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/board/hex.hpp"
#include "core/graph/planar/pulled_blocks.hpp"
#include "core/logic/normal_forms.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/schematic.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/tumbleweed_boards.hpp"

namespace gadgetry::test {
namespace {

Board packedHive(const Formula& formula, const std::string& route) {
    Budget unlimited;
    return must(buildChain(
                    {findRoute("formula", "hive", route), boardOf(formula), {{{"packed", 1}}}},
                    unlimited))
        .result();
}

TEST(Layouts, NegatingAnyOneLiteralLeavesFourFifthsOfTheHiveInPlace) {
    const Formula formula =
        toCnf(parse("forall x exists y forall z: (x|y|z) & (!x|!y|z) & (x|y|!z)"));
    for (const char* route : {"grasshoppers", "spider-quantifiers"}) {
        const Board before = reduce(boardOf(formula), "hive", route).result();
        for (int place = 0; place < 9; ++place) {
            Cnf cnf = *formula.cnf();
            cnf[place / 3][place % 3] = !cnf[place / 3][place % 3];
            const Board after =
                reduce(boardOf({formula.names, formula.prefix, cnf, {}}), "hive", route).result();
            const auto kept = std::ranges::count_if(before.stacks(), [&](const auto& entry) {
                return after.stack(entry.first) == entry.second;
            });
            EXPECT_NE(before, after);
            EXPECT_GE(5 * kept, 4 * std::ssize(before.stacks())) << route << " " << place;
        }
    }
}

TEST(Layouts, ThePackedHiveIsRightTooAndNoLessThanAThirdAsLarge) {
    for (const char* route : {"grasshoppers", "spider-quantifiers"}) {
        for (const char* text : {"forall x exists y: (x | !y) & (!x | y)", "forall x: x"}) {
            const Formula formula = parse(text);
            const Board packed = packedHive(formula, route);
            const Board regular = reduce(boardOf(formula), "hive", route).result();
            EXPECT_LT(packed.stacks().size(), regular.stacks().size());
            EXPECT_GE(3 * packed.stacks().size(), regular.stacks().size()) << route << " " << text;
            EXPECT_EQ(solve("hive", packed, {.certificate = false}).outcome,
                      naiveTruth(formula) ? Outcome::FirstWins : Outcome::SecondWins);
        }
    }
}

TEST(Layouts, TheSnowmanLevelOfAnEquivalenceIsSmall) {
    constexpr std::int64_t uncompacted = std::int64_t{1245} * 814;
    for (const char* text :
         {"forall x exists y: x <-> y", "forall x exists y: (x | !y) & (!x | y)"}) {
        EXPECT_LE(4 * reduce(boardOf(parse(text)), "snowman").result().extent().cells(),
                  uncompacted);
    }
}

TEST(Layouts, AFoldedMazeIsReadLikeLinesOfText) {
    const Chain chain = reduce(boardOf(randomFormula(3, {8, 14})), "maze");
    std::vector<std::pair<double, double>> places;
    for (const Schematic::Shape& part : chain.links.back().schematic->shapes) {
        places.emplace_back(part.centre.y, part.centre.x);
    }
    EXPECT_TRUE(std::ranges::is_sorted(places));
    EXPECT_GT(places.back().first, places.front().first);
}

TEST(Layouts, AUnitClauseDoesNotStretchTumbleweedsBoard) {
    const Board formula = position("schaefer", R"json({"text":
        "s & (a|b) & (a|k|u) & (b|k|u) & (c|d|k|l) & (a|d|k|l) & (b|c|k|l)"})json");
    const Chain chain = reduceToTumbleweed(formula);
    const Stage& stage = chain.links.back().stage;
    std::int64_t territories = 0;
    for (const Weight& weight : stage.weights) {
        territories += weight.count * weight.cells;
    }
    EXPECT_GT(3 * territories, 2 * hexagonCells(hexagonSide(stage.board.extent())))
        << hexagonSide(stage.board.extent());
}

struct Pull {
    int earlier = 0;
    int later = 0;
    int least = 0;
    int weight = 0;
};

/// Nothing if the places do not keep the distances.
std::optional<int> costAt(const std::vector<int>& places, const std::vector<Pull>& pulls) {
    int cost = 0;
    for (const Pull& pull : pulls) {
        const int length = places[pull.later] - places[pull.earlier];
        if (length < pull.least) {
            return std::nullopt;
        }
        cost += pull.weight * length;
    }
    return cost;
}

TEST(Layouts, PulledBlocksSettleWhereTryingAllPlacesDoes) {
    constexpr int blocks = 4;
    constexpr int room = 7;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        PulledBlocks pulled;
        for (int block = 0; block < blocks; ++block) {
            pulled.add(10 * block);
        }
        std::vector<Pull> pulls;
        for (int count = 0; count < 5; ++count) {
            const int earlier = random.below(blocks - 1);
            const Pull pull{earlier, random.between(earlier + 1, blocks - 1), random.below(3),
                            random.below(4)};
            pulls.push_back(pull);
            pulled.keepApart(pull.earlier, pull.later, pull.least);
            pulled.pullTogether(pull.earlier, pull.later, pull.weight);
        }
        std::optional<int> least;
        for (int code = 0; code < room * room * room * room; ++code) {
            const std::optional<int> cost =
                costAt({code % room, code / room % room, code / room / room % room,
                        code / room / room / room},
                       pulls);
            least = cost && (!least || cost < least) ? cost : least;
        }
        Budget unlimited;
        EXPECT_EQ(costAt(pulled.settle(unlimited), pulls), least) << "seed " << seed;
    }
}

}  // namespace
}  // namespace gadgetry::test
