#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

/// For each of the first moves from a node: how many arrows there are, and to how many nodes.
std::vector<std::pair<int, int>> fanOf(const Board& graph, ElementId entry, int moves) {
    std::vector<std::pair<int, int>> fan;
    for (Selection nodes = {entry}; countOf(fan) < moves;) {
        Selection next;
        int arrows = 0;
        for (const auto& [id, edge] : graph.edges()) {
            if (nodes.contains(edge.from)) {
                next.insert(edge.to);
                ++arrows;
            }
        }
        fan.emplace_back(arrows, countOf(next));
        nodes = next;
    }
    return fan;
}

TEST(Diamonds, EachOnAGraphIsShapedAsTheOneThatTheLabChecks) {
    const Gadget& checked = *findGadget("geography/diamond");
    const Chain chain = reduce(boardOf(randomFormula(5, {5, 4})), "geography", "diamonds");
    const Stage& stage = chain.links.back().stage;
    std::map<StepId, ElementId> entries;
    for (const Origin& origin : stage.trace.origins()) {
        if (stage.trace.step(origin.step).gadget.value_or(GadgetMark()).id == checked.id) {
            entries.emplace(origin.step, origin.runs.front().first);
        }
    }
    ASSERT_GE(entries.size(), 5);
    for (const auto& [step, entry] : entries) {
        EXPECT_EQ(fanOf(stage.board, entry, 3),
                  fanOf(checked.board, checked.design.ports.front().at, 3));
    }
}

}  // namespace
}  // namespace gadgetry::test
