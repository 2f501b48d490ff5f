#include "core/graph/planar/planarity.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/graph/planar/embedding.hpp"

namespace gadgetry {
namespace {

using EdgeList = std::vector<std::pair<int, int>>;

/// Without the nodes that no edge touches, so that a test costs only as much as the edges.
SimpleGraph spannedBy(const EdgeList& edges) {
    std::map<int, int> local;
    const auto number = [&](int node) {
        return local.try_emplace(node, countOf(local)).first->second;
    };
    SimpleGraph graph;
    for (const auto& [one, other] : edges) {
        const int first = number(one);
        graph.edges.emplace_back(first, number(other));
    }
    graph.nodes = countOf(local);
    return graph;
}

}  // namespace

PlanarityReport testPlanarity(const Board& board, Budget& budget) {
    const NodeIndex index(board);
    std::optional<EdgeList> found = findNonPlanarEdges(simpleGraphOf(board, index));
    if (!found) {
        return {Planarity::Planar};
    }

    EdgeList edges = std::move(*found);
    for (int spared = countOf(edges) - 1; spared >= 0; --spared) {
        if (budget.exhausted()) {
            return {};
        }
        EdgeList fewer = edges;
        fewer.erase(fewer.begin() + spared);
        if (!isPlanar(spannedBy(fewer))) {
            edges = std::move(fewer);
        }
    }

    std::map<int, int> degrees;
    std::set<std::pair<int, int>> unlit(edges.begin(), edges.end());
    PlanarityReport report{Planarity::ContainsK33};
    for (const auto& [id, edge] : board.edges()) {
        if (unlit.erase(std::minmax({index.of(edge.from), index.of(edge.to)})) == 0) {
            continue;
        }
        report.witness.push_back(id);
        ++degrees[index.of(edge.from)];
        ++degrees[index.of(edge.to)];
    }
    for (const auto& [node, degree] : degrees) {
        if (degree == 4) {
            report.planarity = Planarity::ContainsK5;
        }
        if (degree > 2) {
            report.witness.push_back(index.id(node));
        }
    }
    return report;
}

}  // namespace gadgetry
