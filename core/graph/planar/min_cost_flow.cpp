#include "core/graph/planar/min_cost_flow.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/successive_shortest_path_nonnegative_weights.hpp>
#include <boost/property_map/function_property_map.hpp>

#include "core/base/id.hpp"

namespace gadgetry {

namespace {

using FlowEdge =
    boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor;

struct Pipe {
    int capacity = 0;
    int left = 0;
    /// Whole numbers, but Boost adds up the "infinite" distances of nodes out of reach.
    double cost = 0;
    FlowEdge back = {};
};

using FlowGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Pipe>;

FlowEdge addPipe(FlowGraph& graph, const FlowArc& arc) {
    const double cost = arc.cost;
    const FlowEdge forth = boost::add_edge(arc.from, arc.to, {arc.capacity, 0, cost}, graph).first;
    const FlowEdge back = boost::add_edge(arc.to, arc.from, {0, 0, -cost, forth}, graph).first;
    graph[forth].back = back;
    return forth;
}

}  // namespace

std::vector<int> minCostFlow(const std::vector<int>& supplies, const std::vector<FlowArc>& arcs,
                             Budget& budget) {
    const int source = countOf(supplies);
    const int sink = source + 1;
    FlowGraph graph(sink + 1);
    std::vector<FlowEdge> pipes;
    pipes.reserve(arcs.size());
    for (const FlowArc& arc : arcs) {
        pipes.push_back(addPipe(graph, arc));
    }
    for (int node = 0; node < source; ++node) {
        addPipe(graph, supplies[node] > 0 ? FlowArc{source, node, supplies[node]}
                                          : FlowArc{node, sink, -supplies[node]});
    }
    // Boost offers no other place to look at the budget. It asks for these once per path.
    const auto backOf = boost::make_function_property_map<FlowEdge>([&](const FlowEdge& edge) {
        spendOrRefuse(budget, 0);
        return graph[edge].back;
    });
    std::vector<FlowEdge> before(sink + 1);
    std::vector<double> distances(sink + 1);
    std::vector<double> earlierDistances(sink + 1);
    boost::successive_shortest_path_nonnegative_weights(
        graph, source, sink, boost::get(&Pipe::capacity, graph), boost::get(&Pipe::left, graph),
        boost::get(&Pipe::cost, graph), backOf, boost::get(boost::vertex_index, graph),
        before.data(), distances.data(), earlierDistances.data());
    std::vector<int> flows;
    flows.reserve(pipes.size());
    for (const FlowEdge& pipe : pipes) {
        flows.push_back(graph[pipe].capacity - graph[pipe].left);
    }
    return flows;
}

}  // namespace gadgetry
