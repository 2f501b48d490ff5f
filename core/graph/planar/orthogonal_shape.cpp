#include "core/graph/planar/orthogonal_shape.hpp"

#include <algorithm>
#include <numeric>

#include "core/graph/planar/embedding.hpp"
#include "core/graph/planar/min_cost_flow.hpp"

namespace gadgetry {

namespace {

/// Edge n runs forwards as dart 2n and backwards as dart 2n + 1. A dart has its face on the right.
class ShapeFinder {
public:
    explicit ShapeFinder(const OrthogonalRequest& graph)
        : graph_(graph), next_(2 * graph.edges.size()), face_(next_.size(), -1) {
        // A node in the middle of each edge makes parallel edges simple.
        SimpleGraph divided{graph.nodes + countOf(graph.edges), {}};
        for (int edge = 0; edge < countOf(graph.edges); ++edge) {
            divided.edges.emplace_back(graph.edges[edge].first, graph.nodes + edge);
            divided.edges.emplace_back(graph.edges[edge].second, graph.nodes + edge);
        }
        // The halves are numbered as the darts that leave by them.
        const std::vector<std::vector<int>> around = edgesAroundNodes(divided);
        for (int node = 0; node < graph.nodes; ++node) {
            degrees_.push_back(countOf(around[node]));
            for (std::size_t place = 0; place < around[node].size(); ++place) {
                next_[around[node][place] ^ 1] = around[node][(place + 1) % around[node].size()];
            }
        }
        for (int first = 0; first < countOf(next_); ++first) {
            if (face_[first] < 0) {
                sizes_.push_back(0);
            }
            for (int dart = first; face_[dart] < 0; dart = next_[dart]) {
                face_[dart] = countOf(sizes_) - 1;
                ++sizes_.back();
            }
        }
    }

    std::vector<int> facesBySize() const {
        std::vector<int> faces(sizes_.size());
        std::iota(faces.begin(), faces.end(), 0);
        std::ranges::stable_sort(faces, std::greater(), [this](int face) { return sizes_[face]; });
        return faces;
    }

    /// A unit of flow is a right angle: a node spreads its spare ones over its corners, and each
    /// one that passes from face to face is a bend.
    OrthogonalShape shapeWithOuter(int outer, Budget& budget) const {
        std::vector<int> supplies;
        supplies.reserve(degrees_.size() + sizes_.size());
        for (const int degree : degrees_) {
            supplies.push_back(4 - degree);
        }
        for (int face = 0; face < countOf(sizes_); ++face) {
            supplies.push_back((face == outer ? -4 : 4) - sizes_[face]);
        }
        std::vector<FlowArc> arcs;
        for (int dart = 0; dart < countOf(next_); ++dart) {
            const int node = headOf(dart);
            const std::pair<int, int> corner = std::minmax({dart / 2, next_[dart] / 2});
            arcs.push_back(
                {node, graph_.nodes + face_[dart], graph_.rightAngles[node] == corner ? 0 : 3, 0});
            arcs.push_back({graph_.nodes + face_[dart], graph_.nodes + face_[dart ^ 1],
                            4 * countOf(next_), 1});
        }
        const std::vector<int> flows = minCostFlow(supplies, arcs, budget);
        const auto turnAfter = [&](std::size_t dart) { return 1 - flows[2 * dart]; };
        const auto bendsOf = [&](std::size_t dart) {
            return flows[2 * dart + 1] - flows[2 * (dart ^ 1) + 1];
        };

        std::vector<bool> known(next_.size());
        const auto outerDart = static_cast<int>(std::ranges::find(face_, outer) - face_.begin());
        OrthogonalShape shape{std::vector<OrthogonalShape::Course>(graph_.edges.size()),
                              outerDart / 2, outerDart % 2 == 1};
        for (std::vector<std::pair<int, Direction>> pending = {{0, Direction::Right}};
             !pending.empty();) {
            const auto [dart, heading] = pending.back();
            pending.pop_back();
            if (known[dart]) {
                continue;
            }
            known[dart] = true;
            if (dart % 2 == 0) {
                shape.edges[dart / 2] = {heading, bendsOf(dart)};
            }
            const Direction arrival = turned(heading, bendsOf(dart));
            pending.emplace_back(dart ^ 1, opposite(arrival));
            pending.emplace_back(next_[dart], turned(arrival, turnAfter(dart)));
        }
        return shape;
    }

private:
    int headOf(int dart) const {
        return dart % 2 == 0 ? graph_.edges[dart / 2].second : graph_.edges[dart / 2].first;
    }

    const OrthogonalRequest& graph_;
    std::vector<int> next_;
    std::vector<int> face_;
    std::vector<int> sizes_;
    std::vector<int> degrees_;
};

}  // namespace

std::vector<OrthogonalShape> orthogonalShapes(const OrthogonalRequest& graph, int mostShapes,
                                              Budget& budget) {
    const ShapeFinder finder(graph);
    std::vector<OrthogonalShape> shapes;
    for (const int outer : finder.facesBySize()) {
        if (countOf(shapes) < mostShapes) {
            shapes.push_back(finder.shapeWithOuter(outer, budget));
        }
    }
    return shapes;
}

}  // namespace gadgetry
