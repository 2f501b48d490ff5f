#include "core/game/move_tree.hpp"

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/catalog.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

/// Every line with its comment, the main line of each node first.
std::vector<std::pair<Line, std::string>> linesInOrder(const MoveTree& tree, MoveNode node = {}) {
    std::vector<std::pair<Line, std::string>> lines = {
        {tree.lineTo(node), tree.comments().contains(node) ? tree.comments().at(node) : ""}};
    for (const MoveNode child : tree[node].children) {
        std::ranges::move(linesInOrder(tree, child), std::back_inserter(lines));
    }
    return lines;
}

TEST(MoveTrees, RemovingAndSavingKeepTheOtherLinesInTheirOrder) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        Document document{findGame("maze"), findGame("maze")->blank()};
        MoveTree& tree = document.moves;
        const auto anyNode = [&] { return MoveNode(random.below(tree.size())); };
        for (int step = 0; step < 40; ++step) {
            tree.select(tree.add(anyNode(), std::string(1, "lurd"[random.below(4)])));
            tree.promote(anyNode());
            tree.setComment(anyNode(), random.oneIn(2) ? std::to_string(step) : "");
        }
        const MoveNode removed(random.between(1, tree.size() - 1));
        const Line start = tree.lineTo(removed);
        auto expected = linesInOrder(tree);
        std::erase_if(expected, [&](const auto& entry) {
            return std::ranges::mismatch(start, entry.first).in1 == start.end();
        });
        tree.remove(removed);
        EXPECT_EQ(linesInOrder(tree), expected) << seed;

        tree.promote(anyNode());
        const MoveTree saved = must(readDocument(builtInCatalog(), writeDocument(document))).moves;
        EXPECT_EQ(linesInOrder(saved), linesInOrder(tree)) << seed;
        EXPECT_EQ(saved.lineTo(saved.current()), tree.lineTo(tree.current()));
    }
}

}  // namespace
}  // namespace gadgetry::test
