#include "core/graph/planar/drawn_shape.hpp"

#include <algorithm>
#include <map>

#include "core/graph/graph_builder.hpp"
#include "core/graph/planar/rectifier.hpp"
#include "core/graph/planar/simple_graph.hpp"

namespace gadgetry {
namespace {

bool isConnectedGraph(const OrthogonalRequest& graph) {
    return componentsOf({graph.nodes, graph.edges}).size() == 1;
}

/// What lies in one frame, with the frame, as a drawing of its own.
struct FrameContents {
    FramedDrawing framed = {};
    /// For each of its edges, the one in the whole drawing.
    std::vector<int> edges = {};
};

FrameContents contentsOf(const FramedDrawing& whole, std::pair<int, int> frame) {
    const Point low = whole.drawing.nodes[frame.first];
    const Point high = whole.drawing.nodes[frame.second];
    FrameContents contents;
    FramedDrawing& part = contents.framed;
    std::map<int, int> nodes;
    std::map<int, int> edges;
    const auto isInside = [&](int node) {
        const Point at = whole.drawing.nodes[node];
        return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y;
    };
    const auto numberOf = [&](int node) {
        return nodes.try_emplace(node, countOf(nodes)).first->second;
    };
    for (int edge = 0; edge < countOf(whole.graph.edges); ++edge) {
        const auto [from, to] = whole.graph.edges[edge];
        if (isInside(from) && isInside(to)) {
            edges[edge] = countOf(contents.edges);
            contents.edges.push_back(edge);
            const int first = numberOf(from);
            part.graph.edges.emplace_back(first, numberOf(to));
            part.drawing.edges.push_back(whole.drawing.edges[edge]);
            part.firstSide += edge < whole.firstSide ? 1 : 0;
        }
    }
    part.graph.nodes = countOf(nodes);
    part.graph.rightAngles.resize(nodes.size());
    for (const auto& [node, own] : nodes) {
        if (const auto& angle = whole.graph.rightAngles[node]) {
            part.graph.rightAngles[own] = {edges[angle->first], edges[angle->second]};
        }
    }
    return contents;
}

/// Of many shapes with few bends, the twists of the one that takes the fewest tiles. Empty if the
/// contents have none.
std::vector<int> smallestTwists(const FramedDrawing& contents, int slotsPerEdge, Budget& budget) {
    constexpr int mostTries = 64;
    const int tries = std::clamp(countOf(contents.graph.edges) / 2, 1, mostTries);
    std::vector<int> slots(contents.graph.edges.size());
    std::fill_n(slots.begin(), contents.firstSide, slotsPerEdge);
    Rectifier rectifier(contents);
    Random random(0);
    std::vector<int> best;
    std::int64_t fewest = 0;
    for (int attempt = 0; attempt < tries && rectifier.anneal(random, budget); ++attempt) {
        const std::optional<OrthogonalShape> shape = rectifier.shape();
        if (!shape) {
            break;
        }
        const std::int64_t tiles = drawShape(contents.graph, *shape, slots, budget).extent.cells();
        if (best.empty() || tiles < fewest) {
            best = rectifier.twists();
            fewest = tiles;
        }
    }
    return best;
}

/// Edges cross a frame straight, so each frame's contents can be shaped by themselves. Groups that
/// are drawn alike get one shape.
std::optional<OrthogonalShape> shapeOf(const FramedDrawing& framed, int slotsPerEdge,
                                       Budget& budget) {
    Rectifier rectifier(framed);
    Random random(0);
    if (!rectifier.anneal(random, budget) || !rectifier.shape()) {
        return std::nullopt;
    }
    std::map<std::vector<int>, std::vector<int>> known;
    for (const std::pair<int, int>& frame : framed.frames) {
        const FrameContents contents = contentsOf(framed, frame);
        const auto [entry, added] = known.try_emplace(Rectifier(contents.framed).signature());
        if (added && isConnectedGraph(contents.framed.graph)) {
            entry->second = smallestTwists(contents.framed, slotsPerEdge, budget);
        }
        for (int dart = 0; dart < countOf(entry->second); ++dart) {
            const int edge = contents.edges[dart / 2];
            const auto [from, to] = framed.graph.edges[edge];
            if ((dart % 2 == 0 ? from : to) < framed.firstFrameNode) {
                rectifier.twists()[2 * edge + dart % 2] = entry->second[dart];
            }
        }
    }
    return rectifier.shape();
}

double lengthOfLine(const std::vector<Point>& line) {
    double length = 0;
    for (std::size_t next = 1; next < line.size(); ++next) {
        length += distance(line[next - 1], line[next]);
    }
    return length;
}

std::optional<OrthogonalLayout> layOutFramed(const OrthogonalRequest& graph,
                                             const FramedDrawing& framed, Budget& budget) {
    if (!isConnectedGraph(framed.graph)) {
        return std::nullopt;
    }
    const std::optional<OrthogonalShape> shape = shapeOf(framed, graph.slotsPerEdge, budget);
    if (!shape) {
        return std::nullopt;
    }
    // An edge that leaves its group has its slots outside.
    std::vector<int> slots(framed.graph.edges.size());
    for (const std::vector<int>& pieces : framed.pieces) {
        slots[std::ranges::max(pieces, {}, [&](int piece) {
            const bool isBetweenFrames = piece != pieces.front() && piece != pieces.back();
            return std::pair(isBetweenFrames, lengthOfLine(framed.drawing.edges[piece]));
        })] = graph.slotsPerEdge;
    }
    const OrthogonalLayout whole = drawShape(framed.graph, *shape, slots, budget);
    OrthogonalLayout layout{
        whole.extent, {whole.nodes.begin(), whole.nodes.begin() + graph.nodes}, {}};
    for (const std::vector<int>& pieces : framed.pieces) {
        OrthogonalLayout::Course& course = layout.edges.emplace_back();
        course.tiles = {whole.edges[pieces.front()].tiles.front()};
        for (const int piece : pieces) {
            const OrthogonalLayout::Course& part = whole.edges[piece];
            for (const int slot : part.slots) {
                course.slots.push_back(countOf(course.tiles) - 1 + slot);
            }
            // Edges cross a frame straight, so the crossing needs no tile.
            course.tiles.insert(course.tiles.end(), part.tiles.begin() + 1, part.tiles.end() - 1);
        }
        course.tiles.push_back(whole.edges[pieces.back()].tiles.back());
    }
    for (const auto& [low, high] : framed.frames) {
        layout.frames.emplace_back(whole.nodes[low], whole.nodes[high]);
    }
    return layout;
}

}  // namespace

LineDrawing lineDrawingOf(const Board& graph) {
    constexpr double laneWidth = 8;
    const NodeIndex index(graph);
    LineDrawing drawing;
    for (const auto& [id, node] : graph.nodes()) {
        drawing.nodes.push_back(node.position.value_or(Point()));
    }
    std::map<std::pair<int, int>, int> straightEdges;
    for (const auto& [id, edge] : graph.edges()) {
        const std::pair<int, int> ends = std::minmax({index.of(edge.from), index.of(edge.to)});
        std::vector<Point> line = {drawing.nodes[index.of(edge.from)]};
        line.insert(line.end(), edge.via.begin(), edge.via.end());
        const Point low = drawing.nodes[ends.first];
        const Point high = drawing.nodes[ends.second];
        if (const int lane = edge.via.empty() ? straightEdges[ends]++ : 0;
            lane > 0 && low != high) {
            const Point across{low.y - high.y, high.x - low.x};
            line.push_back((low + high) * 0.5 + across * (lane * laneWidth / distance(low, high)));
        }
        line.push_back(drawing.nodes[index.of(edge.to)]);
        drawing.edges.push_back(std::move(line));
    }
    return drawing;
}

std::optional<OrthogonalLayout> layOutAsDrawn(const OrthogonalRequest& graph,
                                              const LineDrawing& drawing, Budget& budget) {
    if (graph.edges.empty()) {
        return std::nullopt;
    }
    // Frames may cross one another where groups have long edges of their own.
    const std::optional<OrthogonalLayout> framed =
        layOutFramed(graph, frameGroups(graph, drawing), budget);
    return framed ? framed : layOutFramed(graph, withoutFrames(graph, drawing), budget);
}

}  // namespace gadgetry
