#include <algorithm>
#include <cmath>

#include "core/graph/planar/drawings.hpp"
#include "core/graph/planar/geometry.hpp"

namespace gadgetry {
namespace {

/// Nodes and edges push each other away within this distance.
constexpr double comfort = 0.8;

/// Forces after Bertault, "A force-directed algorithm that preserves edge-crossing properties". A
/// node and the ends of an edge each move by less than half of the gap between them, so no node
/// ever passes an edge. All move at once, which keeps a symmetric drawing symmetric.
class Relaxation {
public:
    Relaxation(const SimpleGraph& graph, Drawing& drawing) : graph_(graph), drawing_(drawing) {}

    void sweep(double longestStep) {
        force_.assign(drawing_.size(), {});
        reach_.assign(drawing_.size(), longestStep);
        for (const auto& [one, other] : graph_.edges) {
            const double length = std::max(distance(drawing_[one], drawing_[other]), 1e-9);
            push(one, other,
                 (drawing_[other] - drawing_[one]) * (0.25 * std::log(length) / length));
        }
        for (int node = 0; node < graph_.nodes; ++node) {
            for (int other = 0; other < node; ++other) {
                repelNodes(node, other);
            }
            for (const auto& [one, other] : graph_.edges) {
                if (one != node && other != node) {
                    repelEdge(node, one, other);
                }
            }
        }
        for (int node = 0; node < graph_.nodes; ++node) {
            const double strength = std::max(distance(force_[node], {}), 1e-12);
            drawing_[node] =
                drawing_[node] + force_[node] * (std::min(0.3 * strength, reach_[node]) / strength);
        }
    }

private:
    void push(int one, int other, Point force) {
        force_[one] = force_[one] + force;
        force_[other] = force_[other] - force;
    }

    void repelNodes(int one, int other) {
        const Point gap = drawing_[one] - drawing_[other];
        const double squared = std::max(gap.x * gap.x + gap.y * gap.y, 1e-12);
        if (squared < 9) {
            push(one, other, gap * (0.04 / squared));
        }
    }

    void repelEdge(int node, int one, int other) {
        const Point away =
            drawing_[node] - closestOnSegment(drawing_[node], drawing_[one], drawing_[other]);
        const double squared = away.x * away.x + away.y * away.y;
        if (squared >= comfort * comfort) {
            return;
        }
        const double gap = std::max(std::sqrt(squared), 1e-12);
        for (const int moved : {node, one, other}) {
            reach_[moved] = std::min(reach_[moved], gap / 3);
        }
        const Point force = away * ((comfort - gap) * (comfort - gap) / (gap * (gap + 0.1)));
        push(node, one, force * 0.5);
        push(node, other, force * 0.5);
    }

    const SimpleGraph& graph_;
    Drawing& drawing_;
    Drawing force_;
    std::vector<double> reach_;
};

}  // namespace

void relax(const SimpleGraph& graph, Drawing& drawing, Budget& budget) {
    // A sweep costs nodes times edges, so large graphs get fewer.
    constexpr double mostWork = 3e8;
    constexpr double mostSweeps = 400;
    const auto sweeps = static_cast<int>(std::min(
        mostSweeps, mostWork / (1.0 * graph.nodes * (graph.nodes + countOf(graph.edges)))));
    Relaxation relaxation(graph, drawing);
    for (int sweep = 0; sweep < sweeps && !budget.exhausted(); ++sweep) {
        relaxation.sweep(comfort / 3 * (1 - 0.97 * sweep / sweeps));
    }
}

}  // namespace gadgetry
