#include "core/games/deflektor/rules/physics.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/games/deflektor/solver/sight_graph.hpp"

namespace gadgetry::deflektor {
namespace {

/// Every path from a hub to the next stays in its stage, so the stages are crossed one by one.
std::optional<optics::Plan> crossStage(const SightGraph& graph, int stage, Budget& budget) {
    std::map<VertexId, SightGraph::Edge> wayBack;
    Flood<VertexId> flood = {graph.hub(stage)};
    for (const VertexId vertex : flood) {
        if (wayBack.contains(graph.hub(stage + 1)) || !budget.spend()) {
            break;
        }
        for (const SightGraph::Edge& edge : graph.edgesFrom(vertex)) {
            if (wayBack.try_emplace(edge.to, SightGraph::Edge{vertex, edge.leaving}).second) {
                flood.add(edge.to);
            }
        }
    }
    if (!wayBack.contains(graph.hub(stage + 1))) {
        return std::nullopt;
    }
    const VertexId goal = wayBack.at(graph.hub(stage + 1)).to;
    optics::Plan plan{graph.goals()[stage], graph.phaseOf(goal)};
    for (auto step = wayBack.at(goal); step.leaving && graph.placeOf(step.to) > 0;
         step = wayBack.at(step.to)) {
        plan.aims.push_back(step.leaving.value_or(optics::Ray()));
    }
    std::ranges::reverse(plan.aims);
    return plan;
}

}  // namespace

std::optional<std::vector<optics::Plan>> Level::findPlans(Budget& budget) const {
    const SightGraph graph(*this, budget);
    if (graph.vertexCount() > std::numeric_limits<int>::max()) {
        refuse(msg("deflektor", "The level has too many orbs and mirrors for its graph."));
    }
    std::vector<optics::Plan> plans;
    for (int stage = 0; stage < countOf(graph.goals()); ++stage) {
        std::optional<optics::Plan> plan = crossStage(graph, stage, budget);
        if (!plan) {
            return std::nullopt;
        }
        plans.push_back(std::move(*plan));
    }
    return plans;
}

Message Level::basis(bool solvable) const {
    return solvable ? msg("deflektor",
                          "The level was turned into an undirected graph. A path through it gave "
                          "the moves.")
                    : msg("deflektor",
                          "The level was turned into an undirected graph, and no path leads "
                          "through it.");
}

}  // namespace gadgetry::deflektor
