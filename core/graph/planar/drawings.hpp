#pragma once

#include "core/base/budget.hpp"
#include "core/graph/planar/simple_graph.hpp"

/// Ways to draw one connected graph, with edges of about length 1.
namespace gadgetry {

/// Distances on the page approximate distances in the graph (Zheng, Pawar and Goodman, "Graph
/// Drawing by Stochastic Gradient Descent"). Natural, but it may cross edges.
Drawing stressDrawing(const SimpleGraph& graph, std::uint64_t seed, Budget& budget);

/// Tutte's drawing of a planar graph: the largest face is a regular polygon, and every other node
/// lies at a mean of its neighbours. The weights are tuned to even out the faces' areas.
Drawing barycentricDrawing(const SimpleGraph& graph, Budget& budget);

/// Spreads a crossing-free drawing out by moves that each keep it crossing-free.
void relax(const SimpleGraph& graph, Drawing& drawing, Budget& budget);

}  // namespace gadgetry
