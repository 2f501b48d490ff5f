#include "core/games/ncl/reduction/random_instance.hpp"

#include "core/base/random.hpp"
#include "core/games/ncl/rules/network.hpp"
#include "core/graph/planar/embedding.hpp"

namespace gadgetry::ncl {

namespace {

using Ends = std::pair<int, int>;

bool isPlanarMultigraph(const std::vector<Ends>& edges, int nodes) {
    SimpleGraph graph{nodes, {}};
    for (const auto& [one, other] : edges) {
        graph.edges.emplace_back(std::minmax(one, other));
    }
    std::ranges::sort(graph.edges);
    graph.edges.erase(std::ranges::unique(graph.edges).begin(), graph.edges.end());
    return isPlanar(graph);
}

/// Grows from three parallel edges, by joining the middles of two edges or hanging a blob on one.
std::vector<Ends> cubicPlanarGraph(Random& random, int vertices) {
    std::vector<Ends> edges(3, {0, 1});
    for (int nodes = 2; nodes + 2 <= vertices;) {
        std::vector<Ends> grown = edges;
        const auto split = [&](int middle) {
            Ends& edge = grown[random.below(countOf(grown))];
            const int end = std::exchange(edge.second, middle);
            grown.emplace_back(middle, end);
        };
        const bool hangs = nodes + 4 <= vertices && random.oneIn(30);
        split(nodes);
        if (hangs) {
            grown.insert(grown.end(), {{nodes + 1, nodes + 2},
                                       {nodes + 1, nodes + 3},
                                       {nodes + 2, nodes + 3},
                                       {nodes + 2, nodes + 3}});
        } else {
            split(nodes + 1);
        }
        grown.emplace_back(nodes, nodes + 1);
        if (const int count = nodes + (hangs ? 4 : 2); isPlanarMultigraph(grown, count)) {
            edges = std::move(grown);
            nodes = count;
        }
    }
    return edges;
}

/// The light edges of AND vertices form disjoint cycles. This adds one if a random walk finds it.
void addLightCycle(Random& random, Board& board) {
    const Network network(board);
    std::vector<VertexId> path = {VertexId(random.below(network.vertexCount()))};
    std::vector<ArcId> arcs;
    while (std::ranges::count(path, path.back()) == 1) {
        std::vector<ArcId> ways = network.arcsAt(path.back());
        if (std::ranges::any_of(ways, [&](ArcId arc) { return network[arc].weight == 1; })) {
            return;
        }
        std::erase(ways, arcs.empty() ? ArcId(-1) : arcs.back());
        arcs.push_back(ways[random.below(countOf(ways))]);
        path.push_back(network[arcs.back()].tail == path.back() ? network[arcs.back()].head
                                                                : network[arcs.back()].tail);
    }
    for (auto step = std::ranges::find(path, path.back()) - path.begin(); step < std::ssize(arcs);
         ++step) {
        Edge edge = board.edges().at(network[arcs[step]].element);
        edge.weight = 1;
        board.setEdge(network[arcs[step]].element, edge);
    }
}

/// Turns edges towards starved nodes until none is left. Some graphs have no legal configuration.
std::optional<Flags> randomConfiguration(Random& random, const Network& network) {
    constexpr int triesPerArc = 60;
    Flags flipped(network.arcCount());
    for (int arc = 0; arc < network.arcCount(); ++arc) {
        if (random.oneIn(2)) {
            flipped.flip(arc);
        }
    }
    for (int tries = 0; tries < triesPerArc * network.arcCount(); ++tries) {
        const std::vector<ElementId> starved = network.starved(flipped);
        if (starved.empty()) {
            return flipped;
        }
        const VertexId vertex = network.vertexOf(starved[random.below(countOf(starved))]);
        if (const ArcId arc = network.arcsAt(vertex)[random.below(3)];
            network.headOf(arc, flipped) != vertex) {
            flipped.flip(arc.value);
        }
    }
    return std::nullopt;
}

Flags afterRandomFlips(Random& random, const Network& network, Flags flipped) {
    for (int tries = 0; tries < 20 * network.arcCount(); ++tries) {
        if (const ArcId arc(random.below(network.arcCount())); network.canFlip(arc, flipped)) {
            flipped.flip(arc.value);
        }
    }
    return flipped;
}

}  // namespace

Board randomInstance(std::uint64_t seed, int vertices) {
    Random random(seed);
    const std::vector<Ends> edges = cubicPlanarGraph(random, vertices);
    Board plain(BoardKind::Graph);
    BoardEdit edit(plain);
    for (int node = 0; node < countOf(edges) * 2 / 3; ++node) {
        edit.addNode({"v" + std::to_string(node + 1)});
    }
    for (const auto& [from, to] : edges) {
        edit.addEdge({.from = ElementId::node(from),
                      .to = ElementId::node(to),
                      .directed = true,
                      .weight = 2});
    }
    while (true) {
        Board board = plain;
        for (int cycles = random.below(3 + vertices / 4); cycles > 0; --cycles) {
            addLightCycle(random, board);
        }
        const Network network(board);
        const std::optional<Flags> start = randomConfiguration(random, network);
        std::optional<Flags> target = randomConfiguration(random, network);
        if (!start || !target) {
            continue;
        }
        if (random.oneIn(3)) {
            target = afterRandomFlips(random, network, *start);
        }
        if (target->bytes() == start->bytes()) {
            continue;
        }
        for (ArcId arc; arc.value < network.arcCount(); ++arc.value) {
            Edge edge = board.edges().at(network[arc].element);
            if ((*start)[arc.value]) {
                edge.reverse();
            }
            board.setEdge(network[arc].element, edge);
            board.setStack(
                network[arc].element,
                {{(*start)[arc.value] == (*target)[arc.value] ? keepPiece : reversePiece}});
        }
        return board;
    }
}

}  // namespace gadgetry::ncl
