#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/graph/planar/drawings.hpp"
#include "core/graph/planar/embedding.hpp"

namespace gadgetry {
namespace {

/// Every inner face is cut into triangles round a new node in its middle. With the outer face held
/// on a convex polygon, any positive weights then give a drawing without crossings.
class Mesh {
public:
    explicit Mesh(const SimpleGraph& graph) : points_(graph.nodes), fixed_(graph.nodes) {
        const std::vector<std::vector<int>> faces = biconnectedFaces(graph);
        const auto outer = std::ranges::max_element(faces, {}, &std::vector<int>::size);
        const double radius =
            std::max(std::sqrt(graph.nodes), countOf(*outer) / (2 * std::numbers::pi));
        for (int corner = 0; corner < countOf(*outer); ++corner) {
            // Half a side's turn puts a side, and not a corner, at the bottom.
            const double angle = std::numbers::pi * (0.5 + (2 * corner + 1.0) / countOf(*outer));
            points_[(*outer)[corner]] = Point{std::cos(angle), std::sin(angle)} * radius;
            fixed_[(*outer)[corner]] = true;
        }
        for (auto face = faces.begin(); face != faces.end(); ++face) {
            if (face == outer) {
                continue;
            }
            for (std::size_t corner = 0; corner < face->size(); ++corner) {
                triangles_.push_back(
                    {{countOf(points_), (*face)[corner], (*face)[(corner + 1) % face->size()]}});
            }
            points_.emplace_back();
            fixed_.push_back(false);
        }
    }

    /// Conjugate gradients on the weighted Laplacian, both coordinates at once.
    void balance(Budget& budget) {
        Drawing residual = pullOn(points_);
        Drawing direction = residual;
        double size = dot(residual, residual);
        for (int round = 0; round < 4 * countOf(points_) && size > 1e-14 && !budget.exhausted();
             ++round) {
            const Drawing response = pullOn(direction);
            const double step = -size / dot(direction, response);
            for (std::size_t node = 0; node < points_.size(); ++node) {
                points_[node] = points_[node] + direction[node] * step;
                residual[node] = residual[node] + response[node] * step;
            }
            const double next = dot(residual, residual);
            for (std::size_t node = 0; node < points_.size(); ++node) {
                direction[node] = residual[node] + direction[node] * (next / size);
            }
            size = next;
        }
    }

    /// Large triangles pull harder, and so give room to small ones.
    void evenOut() {
        std::vector<double> areas;
        double mean = 0;
        for (const Triangle& triangle : triangles_) {
            const Point one = points_[triangle.corners[1]] - points_[triangle.corners[0]];
            const Point other = points_[triangle.corners[2]] - points_[triangle.corners[0]];
            areas.push_back(std::abs(one.x * other.y - one.y * other.x));
            mean += areas.back() / countOf(triangles_);
        }
        for (std::size_t index = 0; index < areas.size(); ++index) {
            triangles_[index].weight = std::clamp(
                triangles_[index].weight * std::clamp(std::sqrt(areas[index] / mean), 0.5, 2.0),
                1e-3, 1e3);
        }
    }

    Drawing drawing(int nodes) const { return {points_.begin(), points_.begin() + nodes}; }

private:
    struct Triangle {
        std::array<int, 3> corners;
        double weight = 1;
    };

    static double dot(const Drawing& one, const Drawing& other) {
        double sum = 0;
        for (std::size_t node = 0; node < one.size(); ++node) {
            sum += one[node].x * other[node].x + one[node].y * other[node].y;
        }
        return sum;
    }

    Drawing pullOn(const Drawing& points) const {
        Drawing pull(points.size());
        for (const Triangle& triangle : triangles_) {
            const Point sum = points[triangle.corners[0]] + points[triangle.corners[1]] +
                              points[triangle.corners[2]];
            for (const int corner : triangle.corners) {
                if (!fixed_[corner]) {
                    pull[corner] = pull[corner] + (sum - points[corner] * 3) * triangle.weight;
                }
            }
        }
        return pull;
    }

    Drawing points_;
    std::vector<bool> fixed_;
    std::vector<Triangle> triangles_;
};

}  // namespace

Drawing barycentricDrawing(const SimpleGraph& graph, Budget& budget) {
    constexpr int rounds = 6;
    Mesh mesh(graph);
    mesh.balance(budget);
    for (int round = 0; round < rounds; ++round) {
        mesh.evenOut();
        mesh.balance(budget);
    }
    return mesh.drawing(graph.nodes);
}

}  // namespace gadgetry
