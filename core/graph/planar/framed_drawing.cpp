#include "core/graph/planar/framed_drawing.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "core/graph/planar/layout.hpp"

namespace gadgetry {
namespace {

using NodeGroup = std::vector<int>;

/// One group if no strip across the axis is wide enough.
std::vector<NodeGroup> splitAtStrips(NodeGroup group, const std::vector<Point>& nodes,
                                     double Point::* axis) {
    constexpr double leastStrip = 2.1 * naturalEdgeLength;
    std::ranges::stable_sort(group, {}, [&](int node) { return nodes[node].*axis; });
    std::vector<NodeGroup> groups;
    for (const int node : group) {
        if (groups.empty() || nodes[node].*axis - nodes[groups.back().back()].*axis >= leastStrip) {
            groups.emplace_back();
        }
        groups.back().push_back(node);
    }
    return groups;
}

std::vector<NodeGroup> groupsIn(const std::vector<Point>& nodes) {
    std::vector<NodeGroup> pending(1, NodeGroup(nodes.size()));
    std::iota(pending.front().begin(), pending.front().end(), 0);
    std::vector<NodeGroup> groups;
    while (!pending.empty()) {
        const NodeGroup group = std::move(pending.back());
        pending.pop_back();
        std::vector<NodeGroup> parts = splitAtStrips(group, nodes, &Point::y);
        if (parts.size() == 1) {
            parts = splitAtStrips(group, nodes, &Point::x);
        }
        if (parts.size() > 1) {
            pending.insert(pending.end(), parts.begin(), parts.end());
        } else if (group.size() >= 3 && group.size() < nodes.size()) {
            groups.push_back(group);
        }
    }
    return groups;
}

struct GroupFrame {
    Point low;
    Point high;

    void include(Point point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }

    /// Clockwise from the top left.
    std::array<Point, 4> corners() const { return {{low, {high.x, low.y}, high, {low.x, high.y}}}; }
};

std::vector<GroupFrame> framesIn(const OrthogonalRequest& graph, const LineDrawing& drawing) {
    // Drawings have whole coordinates, so no corner or line of theirs lies on a frame.
    constexpr Point margin{30.25, 30.375};
    std::vector<GroupFrame> frames;
    std::vector<int> frameOf(drawing.nodes.size(), -1);
    for (const NodeGroup& group : groupsIn(drawing.nodes)) {
        frames.push_back({drawing.nodes[group.front()], drawing.nodes[group.front()]});
        for (const int node : group) {
            frames.back().include(drawing.nodes[node]);
            frameOf[node] = countOf(frames) - 1;
        }
    }
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
        const int frame = frameOf[graph.edges[edge].first];
        if (frame >= 0 && frame == frameOf[graph.edges[edge].second]) {
            for (const Point bend : drawing.edges[edge]) {
                frames[frame].include(bend);
            }
        }
    }
    for (GroupFrame& frame : frames) {
        frame = {frame.low - margin, frame.high + margin};
    }
    return frames;
}

class Framer {
public:
    Framer(const OrthogonalRequest& graph, const LineDrawing& drawing,
           std::vector<GroupFrame> frames)
        : frames_(std::move(frames)),
          stops_(4 * frames_.size()),
          framed_{{graph.nodes, {}, graph.rightAngles, 0}, {drawing.nodes, {}}, {}} {
        for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
            cut(graph.edges[edge], drawing.edges[edge]);
        }
        for (int node = 0; node < graph.nodes; ++node) {
            if (auto& angle = framed_.graph.rightAngles[node]) {
                const auto pieceAtNode = [&](int edge) {
                    const std::vector<int>& pieces = framed_.pieces[edge];
                    return graph.edges[edge].first == node ? pieces.front() : pieces.back();
                };
                angle = {pieceAtNode(angle->first), pieceAtNode(angle->second)};
            }
        }
        framed_.firstFrameNode = graph.nodes;
        framed_.firstSide = countOf(framed_.graph.edges);
        for (int frame = 0; frame < countOf(frames_); ++frame) {
            addSides(frame);
        }
    }

    FramedDrawing take() { return std::move(framed_); }

private:
    int addNode(Point point) {
        framed_.drawing.nodes.push_back(point);
        framed_.graph.rightAngles.emplace_back();
        return framed_.graph.nodes++;
    }

    int addEdge(int from, int to, std::vector<Point> line) {
        framed_.graph.edges.emplace_back(from, to);
        framed_.drawing.edges.push_back(std::move(line));
        return countOf(framed_.graph.edges) - 1;
    }

    /// By how far along the stretch they lie: the point, and the number of the side.
    std::map<double, std::pair<Point, int>> crossingsOn(Point from, Point to) const {
        std::map<double, std::pair<Point, int>> crossings;
        for (int side = 0; side < countOf(stops_); ++side) {
            const GroupFrame& frame = frames_[side / 4];
            const auto across = side % 2 == 0 ? &Point::y : &Point::x;
            const auto along = side % 2 == 0 ? &Point::x : &Point::y;
            const double level = frame.corners()[side % 4].*across;
            if ((from.*across < level) == (to.*across < level)) {
                continue;
            }
            const double share = (level - from.*across) / (to.*across - from.*across);
            Point point = from + (to - from) * share;
            point.*across = level;
            if (point.*along > frame.low.*along && point.*along < frame.high.*along) {
                crossings[share] = {point, side};
            }
        }
        return crossings;
    }

    void cut(std::pair<int, int> ends, const std::vector<Point>& line) {
        std::vector<int>& pieces = framed_.pieces.emplace_back();
        int from = ends.first;
        std::vector<Point> piece = {line.front()};
        for (std::size_t next = 1; next < line.size(); ++next) {
            for (const auto& [share, crossing] : crossingsOn(line[next - 1], line[next])) {
                const auto [point, side] = crossing;
                const int node = addNode(point);
                stops_[side][distance(frames_[side / 4].corners()[side % 4], point)] = node;
                piece.push_back(point);
                pieces.push_back(addEdge(std::exchange(from, node), node, std::move(piece)));
                piece = {point};
            }
            piece.push_back(line[next]);
        }
        pieces.push_back(addEdge(from, ends.second, std::move(piece)));
    }

    void addSides(int frame) {
        std::vector<int> round;
        std::array<int, 4> corners = {};
        for (int side = 0; side < 4; ++side) {
            round.push_back(corners[side] = addNode(frames_[frame].corners()[side]));
            for (const auto& [along, node] : stops_[4 * frame + side]) {
                round.push_back(node);
            }
        }
        for (std::size_t place = 0; place < round.size(); ++place) {
            const int from = round[place];
            const int to = round[(place + 1) % round.size()];
            addEdge(from, to, {framed_.drawing.nodes[from], framed_.drawing.nodes[to]});
        }
        framed_.frames.emplace_back(corners[0], corners[2]);
    }

    std::vector<GroupFrame> frames_;
    /// For each side of each frame, the nodes on it, by their distance from its first corner.
    std::vector<std::map<double, int>> stops_;
    FramedDrawing framed_;
};

}  // namespace

FramedDrawing frameGroups(const OrthogonalRequest& graph, const LineDrawing& drawing) {
    return Framer(graph, drawing, framesIn(graph, drawing)).take();
}

FramedDrawing withoutFrames(const OrthogonalRequest& graph, const LineDrawing& drawing) {
    return Framer(graph, drawing, {}).take();
}

}  // namespace gadgetry
