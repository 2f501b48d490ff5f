#include "core/logic/bdd.hpp"

#include <bitset>

#include <gtest/gtest.h>

#include "core/base/id.hpp"
#include "core/base/random.hpp"
#include "core/base/result.hpp"

namespace gadgetry::test {
namespace {

constexpr int tableVariables = 9;
using TruthTable = std::bitset<1 << tableVariables>;

TruthTable truthTableOf(const Bdd& function) {
    TruthTable table;
    for (std::size_t row = 0; row < table.size(); ++row) {
        Bdd rest = function;
        while (!rest.isConstant()) {
            rest = rest.branch((row >> rest.variable() & 1U) != 0);
        }
        table[row] = !rest.isFalse();
    }
    return table;
}

TEST(DecisionDiagrams, AgreeWithTruthTablesThroughGrowthAndCollection) {
    Budget unlimited;
    for (const std::uint32_t firstCollection : {8U, 1U << 16}) {
        Random random(firstCollection);
        BddTable table(unlimited, firstCollection);
        std::vector<std::pair<Bdd, TruthTable>> pool;
        for (int index = 0; index < 4 * tableVariables; ++index) {
            const Bdd literal = table.literal(index % tableVariables, random.oneIn(2));
            pool.emplace_back(literal, truthTableOf(literal));
        }
        for (int step = 0; step < 1500; ++step) {
            const auto [one, oneTable] = pool[random.below(countOf(pool))];
            const auto [other, otherTable] = pool[random.below(countOf(pool))];
            std::pair made((one & !other) | ((!one) & other), oneTable ^ otherTable);
            if (random.oneIn(4)) {
                made = {one & other, oneTable & otherTable};
            } else if (random.oneIn(4)) {
                const int variable = random.below(tableVariables);
                made.first = one.exists(variable);
                for (std::size_t row = 0; row < oneTable.size(); ++row) {
                    made.second[row] = oneTable[row] || oneTable[row ^ (1U << variable)];
                }
            }
            ASSERT_EQ(truthTableOf(made.first), made.second) << "step " << step;
            ASSERT_EQ(made.first == one, made.second == oneTable) << "step " << step;
            pool[random.between(tableVariables, countOf(pool) - 1)] = made;
        }
    }
}

TEST(DecisionDiagrams, OneHugeOperationStopsWithItsBudget) {
    constexpr int pairs = 40;
    Budget budget({.megabytes = 30});
    BddTable table(budget);
    const Result<bool> built = guarded([&] {
        // In this order of the variables, the diagram doubles with each pair.
        Bdd some = table.constant(false);
        for (int pair = 0; pair < pairs; ++pair) {
            some = some | (table.literal(pair, true) & table.literal(pairs + pair, true));
        }
        return true;
    });
    EXPECT_FALSE(built);
    EXPECT_EQ(budget.reason(), StopReason::Memory);
}

}  // namespace
}  // namespace gadgetry::test
