#include "core/graph/random_graph.hpp"

#include "core/base/random.hpp"
#include "core/graph/graph_builder.hpp"

namespace gadgetry {

Board randomGraph(std::uint64_t seed, int nodes, int edges, bool directed) {
    Random random(seed);
    GraphBuilder graph;
    for (int node = 0; node < nodes; ++node) {
        orRefuse(graph.addNode({"n" + std::to_string(node)}));
    }
    for (int edge = 0; edge < edges; ++edge) {
        graph.addEdge(
            {ElementId::node(random.below(nodes)), ElementId::node(random.below(nodes)), directed});
    }
    return std::move(graph.board());
}

}  // namespace gadgetry
