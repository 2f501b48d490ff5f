#include "core/games/ncl/solver/arc_order.hpp"

#include <cmath>
#include <set>

#include "core/games/ncl/solver/configuration_sets.hpp"

namespace gadgetry::ncl {

namespace {

using Order = std::vector<VertexId>;

VertexId otherEnd(const Network::Arc& arc, VertexId vertex) {
    return arc.tail == vertex ? arc.head : arc.tail;
}

/// Always takes the node that adds fewest crossing edges, and of those the one met last.
Order greedyOrder(const Network& network, VertexId first) {
    using Rank = std::tuple<int, int, VertexId>;
    std::vector<Rank> ranks;
    constexpr int unmet = 1'000'000;
    for (VertexId vertex; vertex.value < network.vertexCount(); ++vertex.value) {
        ranks.emplace_back(countOf(network.arcsAt(vertex)) + (vertex == first ? 0 : unmet), 0,
                           vertex);
    }
    std::set<Rank> waiting(ranks.begin(), ranks.end());
    Order order;
    while (!waiting.empty()) {
        const VertexId vertex = std::get<2>(waiting.extract(waiting.begin()).value());
        order.push_back(vertex);
        for (const ArcId arc : network.arcsAt(vertex)) {
            const VertexId other = otherEnd(network[arc], vertex);
            Rank& rank = ranks[other.value];
            if (waiting.erase(rank) > 0) {
                const int gain = std::get<0>(rank);
                rank = {(gain >= unmet / 2 ? gain - unmet : gain) - 2, -countOf(order), other};
                waiting.insert(rank);
            }
        }
    }
    return order;
}

double costOf(const Network& network, const Order& order) {
    std::vector<bool> open(network.arcCount());
    int crossing = 0;
    double cost = 0;
    for (const VertexId vertex : order) {
        for (const ArcId arc : network.arcsAt(vertex)) {
            open[arc.value] = !open[arc.value] && network[arc].tail != network[arc].head;
            crossing += open[arc.value] ? 1 : -(network[arc].tail != network[arc].head ? 1 : 0);
        }
        cost += std::exp2(std::min(crossing, 500));
    }
    return cost;
}

}  // namespace

std::vector<ArcId> narrowArcOrder(const Network& network, Budget& budget) {
    constexpr int mostTries = 200;
    if (network.arcCount() > ConfigurationSets::mostArcs) {
        refuse(msg("ncl", "Decision diagrams are used for at most %1 edges.")
                   .arg(ConfigurationSets::mostArcs));
    }
    Order best;
    for (VertexId vertex; vertex.value < network.vertexCount(); ++vertex.value) {
        best.push_back(vertex);
    }
    for (int first = 0; first < network.vertexCount();
         first += 1 + network.vertexCount() / mostTries) {
        spendOrRefuse(budget, 0);
        Order order = greedyOrder(network, VertexId(first));
        if (costOf(network, order) < costOf(network, best)) {
            best = std::move(order);
        }
    }
    std::vector<ArcId> arcs;
    std::vector<bool> listed(network.arcCount());
    for (const VertexId vertex : best) {
        for (const ArcId arc : network.arcsAt(vertex)) {
            if (!listed[arc.value]) {
                listed[arc.value] = true;
                arcs.push_back(arc);
            }
        }
    }
    return arcs;
}

}  // namespace gadgetry::ncl
