#include "core/graph/planar/crossings.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/base/flood.hpp"
#include "core/base/random.hpp"
#include "core/base/result.hpp"
#include "core/graph/planar/embedding.hpp"

namespace gadgetry {

namespace {

Skeleton partialSkeleton(const SimpleGraph& graph, const CrossingPlan& plan,
                         const std::vector<bool>& drawn) {
    Skeleton skeleton{
        {graph.nodes + plan.crossings, {}}, {}, std::vector<std::vector<int>>(graph.edges.size())};
    std::set<std::pair<int, int>> joined;
    for (int edge = 0; edge < countOf(graph.edges); ++edge) {
        std::vector<int>& path = skeleton.paths[edge] = {graph.edges[edge].first};
        for (int part = 0; drawn[edge] && part <= countOf(plan.along[edge]); ++part) {
            const auto extendTo = [&](int node) {
                skeleton.graph.edges.emplace_back(path.back(), node);
                skeleton.parts.emplace_back(edge, part);
                path.push_back(node);
            };
            const int next = part == countOf(plan.along[edge])
                                 ? graph.edges[edge].second
                                 : graph.nodes + plan.along[edge][part].value;
            if (!joined.emplace(std::min(path.back(), next), std::max(path.back(), next)).second) {
                extendTo(skeleton.graph.nodes++);
            }
            extendTo(next);
        }
    }
    return skeleton;
}

/// The faces of an embedding. Side 2e of edge e leaves its first end, and side 2e + 1 its second.
class FaceMap {
public:
    explicit FaceMap(const SimpleGraph& graph)
        : graph_(graph), around_(edgesAroundNodes(graph)), faceOf_(2 * graph.edges.size(), -1) {
        std::vector<int> following(faceOf_.size());
        for (int node = 0; node < graph.nodes; ++node) {
            const std::vector<int>& edges = around_[node];
            for (std::size_t index = 0; index < edges.size(); ++index) {
                following[sideLeaving(node, edges[index]) ^ 1] =
                    sideLeaving(node, edges[(index + 1) % edges.size()]);
            }
        }
        for (int first = 0; first < countOf(faceOf_); ++first) {
            if (faceOf_[first] >= 0) {
                continue;
            }
            std::vector<int>& sides = sides_.emplace_back();
            for (int side = first; faceOf_[side] < 0; side = following[side]) {
                faceOf_[side] = countOf(sides_) - 1;
                sides.push_back(side);
            }
        }
    }

    /// The fewest edges to cross on the way between two nodes of one component.
    std::vector<int> edgesBetween(int from, int to) const {
        constexpr int unseen = -2;
        constexpr int origin = -1;
        std::vector<int> leftBy(sides_.size(), unseen);
        Flood<int> faces(facesAt(to));
        for (const int face : faces.reached()) {
            leftBy[face] = origin;
        }
        const std::vector<int> goals = facesAt(from);
        int goal = 0;
        for (const int face : faces) {
            if (std::ranges::count(goals, face) > 0) {
                goal = face;
                break;
            }
            for (const int side : sides_[face]) {
                if (leftBy[faceOf_[side ^ 1]] == unseen) {
                    leftBy[faceOf_[side ^ 1]] = side;
                    faces.add(faceOf_[side ^ 1]);
                }
            }
        }
        std::vector<int> crossed;
        for (int face = goal; leftBy[face] != origin; face = faceOf_[leftBy[face]]) {
            crossed.push_back(leftBy[face] / 2);
        }
        return crossed;
    }

private:
    int sideLeaving(int node, int edge) const {
        return 2 * edge + (graph_.edges[edge].first == node ? 0 : 1);
    }

    std::vector<int> facesAt(int node) const {
        std::vector<int> faces(around_[node].size());
        std::ranges::transform(around_[node], faces.begin(),
                               [&](int edge) { return faceOf_[sideLeaving(node, edge)]; });
        return faces;
    }

    const SimpleGraph& graph_;
    std::vector<std::vector<int>> around_;
    std::vector<int> faceOf_;
    std::vector<std::vector<int>> sides_;
};

void threadThrough(const SimpleGraph& graph, int edge, const std::vector<bool>& drawn,
                   CrossingPlan& plan) {
    const Skeleton skeleton = partialSkeleton(graph, plan, drawn);
    std::map<std::pair<int, int>, CrossingId, std::greater<>> laterFirst;
    for (const int crossed :
         FaceMap(skeleton.graph).edgesBetween(graph.edges[edge].first, graph.edges[edge].second)) {
        plan.along[edge].emplace_back(plan.crossings);
        laterFirst.emplace(skeleton.parts[crossed], plan.crossings++);
    }
    for (const auto& [part, crossing] : laterFirst) {
        plan.along[part.first].insert(plan.along[part.first].begin() + part.second, crossing);
    }
}

/// Each new embedding may have turned a crossing into two edges that only touch.
CrossingPlan withoutTouches(const SimpleGraph& graph, CrossingPlan plan) {
    const Skeleton skeleton = skeletonOf(graph, plan);
    const std::vector<std::vector<int>> around = edgesAroundNodes(skeleton.graph);
    std::map<CrossingId, CrossingId> kept;
    for (CrossingId crossing; crossing.value < plan.crossings; ++crossing.value) {
        const std::vector<int>& ends = around[graph.nodes + crossing.value];
        if (skeleton.parts[ends[0]].first == skeleton.parts[ends[2]].first) {
            kept.emplace(crossing, countOf(kept));
        }
    }
    for (std::vector<CrossingId>& crossings : plan.along) {
        std::erase_if(crossings, [&](CrossingId crossing) { return !kept.contains(crossing); });
        for (CrossingId& crossing : crossings) {
            crossing = kept.at(crossing);
        }
    }
    plan.crossings = countOf(kept);
    return plan;
}

CrossingPlan planInOrder(const SimpleGraph& graph, const std::vector<int>& order, Budget& budget) {
    std::vector<bool> drawn(graph.edges.size());
    SimpleGraph planarPart{graph.nodes, {}};
    for (const int edge : order) {
        spendOrRefuse(budget, 0);
        planarPart.edges.push_back(graph.edges[edge]);
        drawn[edge] = isPlanar(planarPart);
        if (!drawn[edge]) {
            planarPart.edges.pop_back();
        }
    }
    CrossingPlan plan{0, std::vector<std::vector<CrossingId>>(graph.edges.size())};
    for (const int edge : order) {
        spendOrRefuse(budget, 0);
        if (!drawn[edge]) {
            threadThrough(graph, edge, drawn, plan);
        }
        drawn[edge] = true;
    }
    return withoutTouches(graph, std::move(plan));
}

}  // namespace

Skeleton skeletonOf(const SimpleGraph& graph, const CrossingPlan& plan) {
    return partialSkeleton(graph, plan, std::vector(graph.edges.size(), true));
}

CrossingPlan planCrossings(const SimpleGraph& graph, Budget& budget) {
    if (isPlanar(graph)) {
        return {0, std::vector<std::vector<CrossingId>>(graph.edges.size())};
    }
    constexpr int edgesOverAllTries = 600;
    std::vector<int> order(graph.edges.size());
    std::iota(order.begin(), order.end(), 0);
    CrossingPlan best = planInOrder(graph, order, budget);
    Random random(0);
    for (int tries = edgesOverAllTries / countOf(order); tries > 0 && best.crossings > 1; --tries) {
        for (int index = 1; index < countOf(order); ++index) {
            std::swap(order[index], order[random.below(index + 1)]);
        }
        if (CrossingPlan plan = planInOrder(graph, order, budget);
            plan.crossings < best.crossings) {
            best = std::move(plan);
        }
    }
    return best;
}

}  // namespace gadgetry
