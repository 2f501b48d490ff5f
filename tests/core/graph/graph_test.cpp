#include <gmock/gmock.h>

#include "core/board/edit/graph_edits.hpp"
#include "core/catalog.hpp"
#include "core/graph/graph_files.hpp"
#include "core/graph/planar/embedding.hpp"
#include "core/graph/planar/geometry.hpp"
#include "core/graph/planar/layout.hpp"
#include "core/graph/planar/planarity.hpp"
#include "core/graph/random_graph.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using GraphReader = Board (*)(std::string_view, int, Warnings&);

Result<Board> tryGraph(GraphReader reader, const std::string& text, int index = 0) {
    Warnings warnings;
    return guarded([&] { return reader(text, index, warnings); });
}

std::multiset<std::pair<int, int>> endsOf(const Board& board) {
    std::multiset<std::pair<int, int>> ends;
    for (const auto& [id, edge] : board.edges()) {
        ends.insert(std::minmax(edge.from.index, edge.to.index));
    }
    return ends;
}

Planarity planarityOf(const Board& board) {
    Budget unlimited;
    return testPlanarity(board, unlimited).planarity;
}

TEST(GraphFiles, GraphMlAndDotKeepEverything) {
    const Board board = position(
        "graph",
        R"({"nodes": [{"id": "a <&> \"b\"", "x": 1.5, "y": -20, "label": "α\\n & <b>"}, {"id": "node", "x": 0, "y": 0}],
        "edges": [{"from": "node", "to": "node", "directed": true, "label": "loop"}, ["a <&> \"b\"", "node", 5], {"from": "node", "to": "a <&> \"b\"", "weight": 0.25}]})");
    EXPECT_EQ(must(tryGraph(readGraphMl, writeGraphMl(board))), board);
    EXPECT_EQ(must(tryGraph(readDot, writeDot(board))), board);
}

TEST(GraphFiles, Graph6AndSparse6FollowTheirDescription) {
    EXPECT_EQ(endsOf(must(tryGraph(readGraph6, "DQc"))),
              (std::multiset<std::pair<int, int>>{{0, 2}, {0, 4}, {1, 3}, {3, 4}}));
    const Board sparse = must(tryGraph(readGraph6, ">>sparse6<<:Fa@x^\r\n"));
    EXPECT_EQ(endsOf(sparse), (std::multiset<std::pair<int, int>>{{0, 1}, {0, 2}, {1, 2}, {5, 6}}));
    EXPECT_EQ(writeSparse6(sparse), ":Fa@x^\n");
    EXPECT_EQ(writeGraph6(must(tryGraph(readGraph6, "C~\n\nDQc\n", 1))), "DQc\n");
}

TEST(GraphFiles, Sparse6KeepsLoopsAndParallelEdges) {
    for (int seed = 0; seed < 400; ++seed) {
        const Board board = randomGraph(seed, seed % 10 == 0 ? 70 : 1 + seed % 17, seed % 9, false);
        const Board read = must(tryGraph(readGraph6, writeSparse6(board)));
        EXPECT_EQ(read.nodes().size(), board.nodes().size());
        EXPECT_EQ(endsOf(read), endsOf(board)) << "seed " << seed;
    }
}

TEST(GraphFiles, MalformedOnesGetTheirLine) {
    EXPECT_EQ(tryGraph(readDot, "graph {\n a -- b\n c -- ;\n}").error().where.line, 3);
    EXPECT_EQ(must(tryGraph(readDot, "graph { a -- {b c} }")).edges().size(), 2)
        << "an error must not poison the next file";
    EXPECT_FALSE(tryGraph(readDot, "graph { a -- \"b }"));
    EXPECT_EQ(must(tryGraph(readDot, "graph { a } digraph { b -> c }", 1)).nodes().size(), 2);
    EXPECT_FALSE(tryGraph(readDot, "graph {" + std::string(100'000, '{')));
    EXPECT_EQ(
        tryGraph(
            readGraphMl,
            "<graphml>\n<graph>\n<node id='a'/>\n<edge source='a' target='z'/>\n</graph></graphml>")
            .error()
            .where.line,
        4);
    EXPECT_EQ(tryGraph(readGraphMl, "<graphml>\n<graph>\n</graphml>").error().where.line, 3);
    EXPECT_EQ(tryGraph(readGraph6, "\nDQ\n").error().where.line, 2);
    EXPECT_FALSE(tryGraph(readDot, "graph { a -- \"caf\xE9\" }"));
    EXPECT_EQ(must(tryGraph(readDot, "graph { // one edge\r a -- b\r}")).edges().size(), 1);
    EXPECT_FALSE(tryGraph(readGraph6, "~~~~~~~~"));
    EXPECT_FALSE(tryGraph(readGraph6, "C~", 1));
    for (const GraphReader reader : {readDot, readGraphMl, readGraph6}) {
        EXPECT_FALSE(tryGraph(reader, ""));
    }
}

void expectUntangled(Board board) {
    Budget unlimited;
    BoardEdit edit(board);
    moveNodes(edit, untangle(board, unlimited));
    Drawing drawing;
    for (const auto& [id, node] : board.nodes()) {
        drawing.push_back(node.position.value_or(Point{NAN, NAN}));
    }
    ASSERT_TRUE(std::ranges::all_of(drawing, [](Point point) {
        return point.x == std::round(point.x) && point.y == std::round(point.y);
    }));
    const SimpleGraph graph = simpleGraphOf(board, NodeIndex(board));
    if (!isPlanar(graph)) {
        return;
    }
    EXPECT_TRUE(isCrossingFree(graph, drawing));
    EXPECT_GT(clearanceOf(graph, drawing), 36) << "no edge may touch a node's circle";
}

TEST(GraphFiles, EveryOutsideFileOpensWithItsProperties) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& row : readTable(shared("data/graphs/expected.tsv"))) {
        SCOPED_TRACE(row.at("file"));
        const int graphs = std::stoi(row.at("graphs"));
        std::map<std::string, int> counts;
        for (int index = 0; index < graphs; ++index) {
            const Board board = load(shared("data/graphs/" + row.at("file")), index).board;
            EXPECT_EQ(std::to_string(board.nodes().size()), row.at("vertices"));
            EXPECT_EQ(std::to_string(board.edges().size()), row.at("edges"));
            counts["planar"] += planarityOf(board) == Planarity::Planar ? 1 : 0;
            counts["hamiltonian"] += solve("graph", board).outcome == Outcome::FirstWins ? 1 : 0;
            expectUntangled(board);
        }
        for (const auto& [property, count] : counts) {
            const std::string single = count == 1 ? "yes" : "no";
            if (row.at(property) != "-") {
                EXPECT_EQ(graphs == 1 ? single : std::to_string(count) + " of " + row.at("graphs"),
                          row.at(property))
                    << property;
            }
        }
    }
}

TEST(Planarity, NamesTheObstacle) {
    EXPECT_EQ(planarityOf(must(tryGraph(readGraph6, "C~"))), Planarity::Planar);
    EXPECT_EQ(planarityOf(must(tryGraph(readGraph6, "D~{"))), Planarity::ContainsK5);
    EXPECT_EQ(planarityOf(must(tryGraph(readDot, "graph { {a b c} -- {x y z} }"))),
              Planarity::ContainsK33);
}

TEST(Planarity, TheWitnessIsMinimal) {
    int witnesses = 0;
    for (int seed = 0; seed < 200; ++seed) {
        Budget unlimited;
        Board board = randomGraph(seed, 10, 26, false);
        const std::vector<ElementId> witness = testPlanarity(board, unlimited).witness;
        if (witness.empty()) {
            continue;
        }
        ++witnesses;
        for (const auto& [id, edge] : std::map(board.edges())) {
            if (std::ranges::count(witness, id) == 0) {
                board.setEdge(id, std::nullopt);
            }
        }
        ASSERT_NE(planarityOf(board), Planarity::Planar) << "seed " << seed;
        for (const auto& [id, edge] : board.edges()) {
            Board fewer = board;
            fewer.setEdge(id, std::nullopt);
            ASSERT_EQ(planarityOf(fewer), Planarity::Planar) << "seed " << seed;
        }
    }
    EXPECT_GT(witnesses, 30);
}

TEST(Geometry, TheCrossingCheckCatchesTouchingToo) {
    const SimpleGraph two{4, {{0, 1}, {2, 3}}};
    EXPECT_TRUE(isCrossingFree(two, {{0, 0}, {4, 0}, {0, 1}, {4, 1}}));
    EXPECT_FALSE(isCrossingFree(two, {{0, 0}, {4, 4}, {0, 4}, {4, 0}}));
    EXPECT_FALSE(isCrossingFree(two, {{0, 0}, {4, 0}, {2, 0}, {2, 3}}));
    EXPECT_FALSE(isCrossingFree({3, {{0, 1}, {0, 2}}}, {{0, 0}, {4, 0}, {2, 0}}));
    EXPECT_FALSE(isCrossingFree({2, {}}, {{1, 1}, {1, 1}}));
}

TEST(Untangle, DrawsRandomMultigraphsAndTinyOnes) {
    expectUntangled(Board(BoardKind::Graph));
    for (int seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        expectUntangled(randomGraph(seed, 1 + seed % 14, seed % 23, false));
    }
    expectUntangled(latticeGraph(12, 1));
}

TEST(Hamilton, TinyGraphsLoopsAndLongPathsFollowTheStatedRules) {
    const auto hasCycle = [](const std::string& json) {
        return solve("graph", position("graph", json)).outcome == Outcome::FirstWins;
    };
    EXPECT_FALSE(hasCycle(R"({"nodes": []})"));
    EXPECT_FALSE(hasCycle(R"({"nodes": ["a"]})"));
    EXPECT_TRUE(hasCycle(R"({"nodes": ["a"], "edges": [["a","a"]]})"));
    EXPECT_FALSE(hasCycle(R"({"nodes": ["a","b"], "edges": [["a","b"]]})"));
    EXPECT_TRUE(hasCycle(R"({"nodes": ["a","b"], "edges": [["a","b"],["a","b"]]})"));
    EXPECT_FALSE(hasCycle(
        R"({"nodes": ["a","b","c","d"], "edges": [["a","b"],["b","c"],["c","d"],["d","a"],["a","c",2]]})"));
}

}  // namespace
}  // namespace gadgetry::test
