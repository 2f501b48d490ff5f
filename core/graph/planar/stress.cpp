#include <algorithm>
#include <cmath>

#include "core/base/flood.hpp"
#include "core/base/random.hpp"
#include "core/graph/planar/drawings.hpp"

namespace gadgetry {
namespace {

struct Spring {
    int one;
    int other;
    double length;
};

std::vector<int> hopsFrom(int source, const std::vector<std::vector<int>>& neighbours) {
    std::vector<int> hops(neighbours.size(), -1);
    Flood<int> flood = {source};
    hops[source] = 0;
    for (const int node : flood) {
        for (const int other : neighbours[node]) {
            if (hops[other] >= 0) {
                continue;
            }
            hops[other] = hops[node] + 1;
            flood.add(other);
        }
    }
    return hops;
}

/// All pairs of a small graph. A large one gets its edges, some pairs two steps apart, and the
/// pairs with a few pivots.
std::vector<Spring> springsOf(const SimpleGraph& graph) {
    constexpr int mostSprings = 400'000;
    const std::vector<std::vector<int>> neighbours = graph.neighbours();
    const int pivots = std::clamp(mostSprings / graph.nodes, 2, graph.nodes);
    std::vector<Spring> springs;
    for (int pivot = 0; pivot < pivots; ++pivot) {
        const auto source = static_cast<int>(std::int64_t{pivot} * graph.nodes / pivots);
        const std::vector<int> hops = hopsFrom(source, neighbours);
        for (int node = 0; node < graph.nodes; ++node) {
            if (hops[node] > 1) {
                springs.push_back({source, node, static_cast<double>(hops[node])});
            }
        }
    }
    for (const auto& [one, other] : graph.edges) {
        springs.insert(springs.end(), 2, {one, other, 1});
    }
    for (int node = 0; node < graph.nodes && pivots < graph.nodes; ++node) {
        for (std::size_t at = 1; at < neighbours[node].size(); ++at) {
            springs.push_back({neighbours[node][at - 1], neighbours[node][at], 2});
        }
    }
    return springs;
}

}  // namespace

Drawing stressDrawing(const SimpleGraph& graph, std::uint64_t seed, Budget& budget) {
    constexpr int rounds = 30;
    constexpr double lastRate = 0.02;
    constexpr int grain = 1000;
    Random random(seed);
    Drawing drawing(graph.nodes);
    for (Point& point : drawing) {
        point = Point{static_cast<double>(random.below(grain)),
                      static_cast<double>(random.below(grain))} *
                (1.0 / grain);
    }
    if (graph.nodes < 2) {
        return drawing;
    }

    std::vector<Spring> springs = springsOf(graph);
    const double firstRate = std::pow(std::ranges::max(springs, {}, &Spring::length).length, 2);
    for (int round = 0; round < rounds && !budget.exhausted(); ++round) {
        const double rate = firstRate * std::pow(lastRate / firstRate, round / (rounds - 1.0));
        for (int index = countOf(springs) - 1; index > 0; --index) {
            std::swap(springs[index], springs[random.below(index + 1)]);
        }
        for (const Spring& spring : springs) {
            const double now = std::max(distance(drawing[spring.one], drawing[spring.other]), 1e-9);
            const double share = std::min(1.0, rate / (spring.length * spring.length)) *
                                 (now - spring.length) / (2 * now);
            const Point pull = (drawing[spring.other] - drawing[spring.one]) * share;
            drawing[spring.one] = drawing[spring.one] + pull;
            drawing[spring.other] = drawing[spring.other] - pull;
        }
    }
    return drawing;
}

}  // namespace gadgetry
