#include "core/graph/planar/simple_graph.hpp"

#include <algorithm>

namespace gadgetry {

std::vector<std::vector<int>> SimpleGraph::neighbours() const {
    std::vector<std::vector<int>> lists(nodes);
    for (const auto& [one, other] : edges) {
        lists[one].push_back(other);
        lists[other].push_back(one);
    }
    return lists;
}

SimpleGraph simpleGraphOf(const Board& board, const NodeIndex& index) {
    SimpleGraph graph{index.count(), {}};
    for (const auto& [id, edge] : board.edges()) {
        if (edge.from != edge.to) {
            graph.edges.emplace_back(std::minmax({index.of(edge.from), index.of(edge.to)}));
        }
    }
    std::ranges::sort(graph.edges);
    graph.edges.erase(std::ranges::unique(graph.edges).begin(), graph.edges.end());
    return graph;
}

std::vector<Component> componentsOf(const SimpleGraph& graph) {
    const std::vector<std::vector<int>> neighbours = graph.neighbours();
    std::vector<int> local(graph.nodes, -1);
    std::vector<Component> components;
    for (int first = 0; first < graph.nodes; ++first) {
        if (local[first] >= 0) {
            continue;
        }
        Component& component = components.emplace_back(Component{{}, {first}});
        local[first] = 0;
        for (int next = 0; next < countOf(component.members); ++next) {
            for (const int other : neighbours[component.members[next]]) {
                if (local[other] < 0) {
                    local[other] = countOf(component.members);
                    component.members.push_back(other);
                }
                if (local[other] > next) {
                    component.graph.edges.emplace_back(next, local[other]);
                }
            }
        }
        component.graph.nodes = countOf(component.members);
    }
    return components;
}

}  // namespace gadgetry
