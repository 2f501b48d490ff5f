#include "core/graph/planar/tracks.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/id.hpp"
#include "core/graph/planar/embedding.hpp"

namespace gadgetry {

namespace {

/// A crossing-free drawing in which no two nodes have the same x.
Drawing shearedDrawing(const SimpleGraph& graph) {
    SimpleGraph connected = graph;
    connected.nodes += 2;
    connected.edges.emplace_back(graph.nodes, graph.nodes + 1);
    for (const Component& component : componentsOf(graph)) {
        connected.edges.emplace_back(graph.nodes, component.members.front());
    }
    Drawing drawing = gridDrawing(connected);
    for (Point& point : drawing) {
        point.x = point.x * 2 * connected.nodes + point.y;
    }
    return drawing;
}

/// Sweeps the drawing from left to right, and notes which edge must lie above which.
class TrackSweep {
public:
    TrackSweep(const SimpleGraph& graph, Drawing drawing)
        : edges_(graph.edges),
          drawing_(std::move(drawing)),
          leaving_(graph.nodes),
          below_(graph.edges.size()) {
        for (int edge = 0; edge < countOf(edges_); ++edge) {
            auto& [left, right] = edges_[edge];
            if (drawing_[left].x > drawing_[right].x) {
                std::swap(left, right);
            }
            leaving_[left].push_back(edge);
        }
    }

    void pass(int node) {
        std::vector<int> arriving;
        std::ranges::copy_if(open_, std::back_inserter(arriving),
                             [&](int edge) { return edges_[edge].second == node; });
        std::erase_if(open_, [&](int edge) { return edges_[edge].second == node; });
        std::ranges::sort(leaving_[node],
                          [&](int one, int other) { return liesAbove(one, edges_[other].second); });
        const auto place =
            std::ranges::partition_point(open_, [&](int edge) { return liesAbove(edge, node); });
        for (std::vector<int> stack : {arriving, leaving_[node]}) {
            if (place != open_.begin()) {
                stack.insert(stack.begin(), *(place - 1));
            }
            if (place != open_.end()) {
                stack.push_back(*place);
            }
            for (std::size_t index = 1; index < stack.size(); ++index) {
                below_[stack[index - 1]].push_back(stack[index]);
            }
        }
        open_.insert(place, leaving_[node].begin(), leaving_[node].end());
    }

    const std::vector<std::vector<int>>& below() const { return below_; }

private:
    bool liesAbove(int edge, int node) const {
        const Point along = drawing_[edges_[edge].second] - drawing_[edges_[edge].first];
        const Point offset = drawing_[node] - drawing_[edges_[edge].first];
        return along.x * offset.y - along.y * offset.x > 0;
    }

    std::vector<std::pair<int, int>> edges_;
    Drawing drawing_;
    std::vector<std::vector<int>> leaving_;
    /// The edges that the sweep line meets, from the top.
    std::vector<int> open_;
    std::vector<std::vector<int>> below_;
};

std::vector<double> stackedHeights(const std::vector<std::vector<int>>& below,
                                   const std::vector<double>& widths) {
    std::vector<int> waitingFor(widths.size());
    for (const std::vector<int>& edges : below) {
        for (const int edge : edges) {
            ++waitingFor[edge];
        }
    }
    std::vector<int> ready;
    for (int edge = 0; edge < countOf(widths); ++edge) {
        if (waitingFor[edge] == 0) {
            ready.push_back(edge);
        }
    }
    std::vector<double> heights(widths.size());
    while (!ready.empty()) {
        const int edge = ready.back();
        ready.pop_back();
        for (const int lower : below[edge]) {
            heights[lower] =
                std::max(heights[lower], heights[edge] + (widths[edge] + widths[lower]) / 2);
            if (--waitingFor[lower] == 0) {
                ready.push_back(lower);
            }
        }
    }
    return heights;
}

}  // namespace

Tracks assignTracks(const SimpleGraph& graph, const std::vector<double>& widths) {
    const Drawing drawing = shearedDrawing(graph);
    std::vector<int> columns(graph.nodes);
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::sort(columns, {}, [&](int node) { return drawing[node].x; });
    TrackSweep sweep(graph, drawing);
    for (const int node : columns) {
        sweep.pass(node);
    }
    return {std::move(columns), stackedHeights(sweep.below(), widths)};
}

}  // namespace gadgetry
