#include "core/graph/planar/layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/limits.hpp"
#include "core/graph/planar/drawings.hpp"
#include "core/graph/planar/embedding.hpp"
#include "core/graph/planar/geometry.hpp"

namespace gadgetry {
namespace {

/// A node's centre should stay this far from edges and other nodes.
constexpr double wantedClearance = 42;
/// The checks for crossings take up to quadratic time.
constexpr int mostNodesRefined = 20'000;

Point extentOf(const Drawing& drawing) {
    const auto [left, right] = std::ranges::minmax(drawing, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(drawing, {}, &Point::y);
    return {right.x - left.x, bottom.y - top.y};
}

Drawing scaled(Drawing drawing, double factor) {
    for (Point& point : drawing) {
        point = point * factor;
    }
    return drawing;
}

/// Scaled, moved to the origin and rounded.
Drawing settled(const Drawing& original, double factor) {
    Drawing drawing = scaled(original, factor);
    const Point corner{std::ranges::min(drawing, {}, &Point::x).x,
                       std::ranges::min(drawing, {}, &Point::y).y};
    for (Point& point : drawing) {
        point = {std::round(point.x - corner.x), std::round(point.y - corner.y)};
    }
    return drawing;
}

/// Turns the drawing's long axis to the horizontal, as screens are.
Drawing levelled(Drawing drawing) {
    Point mean;
    for (const Point point : drawing) {
        mean = mean + point * (1.0 / countOf(drawing));
    }
    double spread = 0;
    double skew = 0;
    for (Point& point : drawing) {
        point = point - mean;
        spread += point.x * point.x - point.y * point.y;
        skew += 2 * point.x * point.y;
    }
    const double angle = -std::atan2(skew, spread) / 2;
    for (Point& point : drawing) {
        point = {point.x * std::cos(angle) - point.y * std::sin(angle),
                 point.x * std::sin(angle) + point.y * std::cos(angle)};
    }
    return drawing;
}

/// The smaller a drawing is at the wanted clearance, the larger its nodes come out on a screen.
double screenCost(const SimpleGraph& graph, const Drawing& drawing) {
    constexpr double screenAspect = 1.5;
    const Point extent = extentOf(drawing);
    return std::max(extent.x / screenAspect, extent.y) / clearanceOf(graph, drawing);
}

double comfortableScale(const SimpleGraph& graph, const Drawing& drawing) {
    return std::max(naturalEdgeLength / medianEdgeLength(graph, drawing),
                    wantedClearance / clearanceOf(graph, drawing));
}

std::vector<Drawing> planarCandidates(const SimpleGraph& graph, const Drawing& grid,
                                      Budget& budget) {
    std::vector<Drawing> candidates;
    for (Drawing drawing :
         {barycentricDrawing(graph, budget), levelled(stressDrawing(graph, 1, budget)), grid}) {
        if (budget.exhausted() || !isCrossingFree(graph, drawing)) {
            continue;
        }
        drawing = scaled(drawing, 1 / medianEdgeLength(graph, drawing));
        candidates.push_back(drawing);
        relax(graph, drawing, budget);
        candidates.push_back(drawing);
    }
    return candidates;
}

Drawing planarDrawing(const SimpleGraph& graph, Budget& budget) {
    // A later candidate must be clearly better, since the first ones are the symmetric ones.
    constexpr double neededGain = 0.8;
    const Drawing grid = gridDrawing(graph);
    Drawing best = settled(
        grid, std::min(naturalEdgeLength, std::floor(limits::coordinate / (8.0 * graph.nodes))));
    if (graph.nodes > mostNodesRefined) {
        return best;
    }
    double bestCost = std::numeric_limits<double>::infinity();
    for (const Drawing& candidate : planarCandidates(graph, grid, budget)) {
        const double cost = screenCost(graph, candidate);
        if (!(cost < bestCost * neededGain)) {
            continue;
        }
        const Drawing rounded = settled(candidate, comfortableScale(graph, candidate));
        if (distance(extentOf(rounded), {}) < limits::coordinate / 4.0 &&
            isCrossingFree(graph, rounded)) {
            best = rounded;
            bestCost = cost;
        }
    }
    return best;
}

Drawing forceDrawing(const SimpleGraph& graph, Budget& budget) {
    constexpr int mostNodesRetried = 100;
    constexpr int tries = 12;
    Drawing best = levelled(stressDrawing(graph, 0, budget));
    if (graph.nodes > mostNodesRetried) {
        return settled(best, 1.5 * naturalEdgeLength);
    }
    for (int seed = 1; seed < tries; ++seed) {
        Drawing other = levelled(stressDrawing(graph, seed, budget));
        relax(graph, other, budget);
        if (screenCost(graph, other) < screenCost(graph, best)) {
            best = std::move(other);
        }
    }
    return settled(best, std::min(comfortableScale(graph, best), 4 * naturalEdgeLength));
}

Drawing componentDrawing(const SimpleGraph& graph, Budget& budget) {
    if (graph.nodes < 3) {
        return graph.nodes == 1 ? Drawing{{0, 0}} : Drawing{{0, 0}, {naturalEdgeLength, 0}};
    }
    return isPlanar(graph) ? planarDrawing(graph, budget) : forceDrawing(graph, budget);
}

void moveNodes(Board& board, const std::map<ElementId, Point>& positions) {
    for (const auto& [id, position] : positions) {
        Node node = board.nodes().at(id);
        node.position = position;
        board.setNode(id, node);
    }
}

}  // namespace

std::map<ElementId, Point> untangle(const Board& board, Budget& budget) {
    const NodeIndex index(board);
    std::vector<Component> components = componentsOf(simpleGraphOf(board, index));
    std::ranges::stable_sort(components, std::greater(),
                             [](const Component& component) { return component.graph.nodes; });
    std::vector<Drawing> drawings;
    double area = 0;
    for (const Component& component : components) {
        drawings.push_back(componentDrawing(component.graph, budget));
        area += (extentOf(drawings.back()).x + naturalEdgeLength) *
                (extentOf(drawings.back()).y + naturalEdgeLength);
    }
    // Components stand side by side on shelves.
    std::map<ElementId, Point> positions;
    Point corner;
    double nextShelf = 0;
    for (std::size_t part = 0; part < components.size(); ++part) {
        if (corner.x > std::sqrt(area)) {
            corner = {0, nextShelf};
        }
        for (std::size_t node = 0; node < drawings[part].size(); ++node) {
            positions[index.id(components[part].members[node])] = corner + drawings[part][node];
        }
        nextShelf = std::max(nextShelf, corner.y + extentOf(drawings[part]).y + naturalEdgeLength);
        corner.x += extentOf(drawings[part]).x + naturalEdgeLength;
    }
    return positions;
}

void placeNodes(Board& board, Budget& budget) {
    Drawing drawing;
    for (const auto& [id, node] : board.nodes()) {
        if (!node.position) {
            moveNodes(board, untangle(board, budget));
            return;
        }
        drawing.push_back(*node.position);
    }
    constexpr double shortestReadable = 25;
    const NodeIndex index(board);
    const SimpleGraph graph = simpleGraphOf(board, index);
    const double median = medianEdgeLength(graph, drawing);
    if (graph.edges.empty() || median >= shortestReadable) {
        return;
    }
    if (distance(extentOf(drawing), {}) * naturalEdgeLength >= median * limits::coordinate) {
        moveNodes(board, untangle(board, budget));
        return;
    }
    drawing = settled(drawing, naturalEdgeLength / median);
    std::map<ElementId, Point> positions;
    for (int node = 0; node < index.count(); ++node) {
        positions[index.id(node)] = drawing[node];
    }
    moveNodes(board, positions);
}

}  // namespace gadgetry
