#include "core/graph/planar/geometry.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace gadgetry {
namespace {

/// Long double has 64 bits of mantissa, enough for any product of two coordinates.
int turn(Point a, Point b, Point c) {
    const long double area = static_cast<long double>(b.x - a.x) * (c.y - a.y) -
                             static_cast<long double>(b.y - a.y) * (c.x - a.x);
    return (area > 0 ? 1 : 0) - (area < 0 ? 1 : 0);
}

bool overlap(double a, double b, double c, double d) {
    return std::max(a, b) >= std::min(c, d) && std::max(c, d) >= std::min(a, b);
}

/// A node is a segment from itself to itself.
struct Segment {
    int from;
    int to;
};

/// Calls visit on each two segments whose spans in x come within reach(), until it returns false.
template <class Reach, class Visit>
bool allNearPairs(const SimpleGraph& graph, const Drawing& drawing, const Reach& reach,
                  const Visit& visit) {
    std::vector<Segment> segments;
    segments.reserve(drawing.size() + graph.edges.size());
    for (int node = 0; node < graph.nodes; ++node) {
        segments.push_back({node, node});
    }
    for (const auto& [one, other] : graph.edges) {
        segments.push_back(drawing[one].x <= drawing[other].x ? Segment{one, other}
                                                              : Segment{other, one});
    }
    std::ranges::sort(segments, {},
                      [&](const Segment& segment) { return drawing[segment.from].x; });
    for (auto first = segments.begin(); first != segments.end(); ++first) {
        for (auto second = first + 1;
             second != segments.end() && drawing[second->from].x <= drawing[first->to].x + reach();
             ++second) {
            const bool shareEnd = first->from == second->from || first->from == second->to ||
                                  first->to == second->from || first->to == second->to;
            if (!shareEnd && !visit(*first, *second)) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

bool segmentsMeet(Point a, Point b, Point c, Point d) {
    return overlap(a.x, b.x, c.x, d.x) && overlap(a.y, b.y, c.y, d.y) &&
           turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

Point closestOnSegment(Point point, Point from, Point to) {
    const Point along = to - from;
    const double squared = along.x * along.x + along.y * along.y;
    if (squared == 0) {
        return from;
    }
    return from + along * std::clamp(((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                                         squared,
                                     0.0, 1.0);
}

bool isCrossingFree(const SimpleGraph& graph, const Drawing& drawing) {
    return allNearPairs(
        graph, drawing, [] { return 0.0; },
        [&](Segment one, Segment other) {
            return !segmentsMeet(drawing[one.from], drawing[one.to], drawing[other.from],
                                 drawing[other.to]);
        });
}

double medianEdgeLength(const SimpleGraph& graph, const Drawing& drawing) {
    std::vector<double> lengths;
    lengths.reserve(graph.edges.size());
    for (const auto& [one, other] : graph.edges) {
        lengths.push_back(distance(drawing[one], drawing[other]));
    }
    if (lengths.empty()) {
        return 0;
    }
    const auto middle = lengths.begin() + std::ssize(lengths) / 2;
    std::ranges::nth_element(lengths, middle);
    return *middle;
}

double clearanceOf(const SimpleGraph& graph, const Drawing& drawing) {
    double least = std::numeric_limits<double>::infinity();
    allNearPairs(
        graph, drawing, [&] { return least; },
        [&](Segment one, Segment other) {
            if (one.from != one.to) {
                std::swap(one, other);
            }
            if (one.from == one.to) {
                least = std::min(least,
                                 distance(drawing[one.from],
                                          closestOnSegment(drawing[one.from], drawing[other.from],
                                                           drawing[other.to])));
            }
            return true;
        });
    return least;
}

}  // namespace gadgetry
