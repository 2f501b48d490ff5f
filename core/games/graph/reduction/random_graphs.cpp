#include <algorithm>

#include "core/base/random.hpp"
#include "core/games/graph/graph.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/graph/planar/embedding.hpp"

namespace gadgetry::hamilton {
namespace {

/// Puts a new node into the edge, and returns it.
int subdivide(SimpleGraph& graph, int edge) {
    const int end = std::exchange(graph.edges[edge].second, graph.nodes);
    graph.edges.emplace_back(graph.nodes, end);
    return graph.nodes++;
}

SimpleGraph tetrahedron() {
    return {4, {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};
}

/// The smallest cubic graph without a Hamiltonian cycle: no cycle crosses a bridge.
SimpleGraph bridgedTetrahedra() {
    const SimpleGraph half = tetrahedron();
    SimpleGraph graph{2 * half.nodes, half.edges};
    for (const auto& [one, other] : half.edges) {
        graph.edges.emplace_back(half.nodes + one, half.nodes + other);
    }
    const int near = subdivide(graph, 0);
    const int far = subdivide(graph, countOf(half.edges));
    graph.edges.emplace_back(near, far);
    return graph;
}

/// Joins the middles of two edges, if that can be done without a crossing.
void tryToGrow(SimpleGraph& graph, Random& random) {
    const int one = random.below(countOf(graph.edges));
    const int other = random.below(countOf(graph.edges));
    if (one == other) {
        return;
    }
    SimpleGraph grown = graph;
    const int near = subdivide(grown, one);
    const int far = subdivide(grown, other);
    grown.edges.emplace_back(near, far);
    if (isPlanar(grown)) {
        graph = std::move(grown);
    }
}

/// With the nodes shuffled, so that any may be the start.
Board shuffledBoardOf(const SimpleGraph& graph, Random& random) {
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    std::vector<ElementId> nodes;
    for (int node = 0; node < graph.nodes; ++node) {
        const ElementId added = edit.addNode({"n" + std::to_string(node)});
        nodes.insert(nodes.begin() + random.below(node + 1), added);
    }
    for (const auto& [one, other] : graph.edges) {
        edit.addEdge({nodes[one], nodes[other]});
    }
    return board;
}

/// Reverses edges at random until each node has one in and one out.
void removeSourcesAndSinks(std::vector<Edge>& edges, int nodes, Random& random) {
    for (bool changed = true; std::exchange(changed, false);) {
        std::vector<int> leaving(nodes);
        for (const Edge& edge : edges) {
            ++leaving[edge.from.index];
        }
        for (Edge& edge : edges) {
            const bool improper = leaving[edge.from.index] == 3 || leaving[edge.to.index] == 0;
            changed = changed || improper;
            if (improper && random.oneIn(3)) {
                edge.reverse();
            }
        }
    }
}

/// Turns the edges of a Hamiltonian cycle forwards, if the graph has one.
void plantCycle(std::vector<Edge>& edges, const Board& graph) {
    Budget unlimited;
    const Line cycle = orRefuse(game().solve(graph, {}, unlimited)).line;
    for (Edge& edge : edges) {
        const auto placeOf = [&](ElementId node) {
            return std::ranges::find(cycle, graph.nodes().at(node).name) - cycle.begin();
        };
        if (!cycle.empty() && (placeOf(edge.to) + 1) % std::ssize(cycle) == placeOf(edge.from)) {
            edge.reverse();
        }
    }
}

}  // namespace

Board randomCubicPlanar(std::uint64_t seed, int size) {
    Random random(seed);
    SimpleGraph graph = bridgedTetrahedra();
    if (size < graph.nodes || !random.oneIn(3)) {
        graph = tetrahedron();
    }
    const int nodes = size - random.below(3);
    while (graph.nodes + 2 <= nodes) {
        tryToGrow(graph, random);
    }
    return shuffledBoardOf(graph, random);
}

Board randomPlanarDigraph(std::uint64_t seed, int size) {
    Board board = randomCubicPlanar(seed, size);
    Random random(~seed);
    std::vector<Edge> edges;
    for (const auto& [id, edge] : board.edges()) {
        edges.push_back(random.oneIn(2) ? Edge{edge.from, edge.to, true}
                                        : Edge{edge.to, edge.from, true});
    }
    if (random.oneIn(3)) {
        plantCycle(edges, board);
    }
    removeSourcesAndSinks(edges, countOf(board.nodes()), random);
    for (int index = 0; index < countOf(edges); ++index) {
        board.setEdge(ElementId::edge(index), edges[index]);
    }
    return board;
}

}  // namespace gadgetry::hamilton
