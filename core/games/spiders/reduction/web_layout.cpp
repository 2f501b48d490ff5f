#include "core/games/spiders/reduction/web_layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/graph/planar/embedding.hpp"
#include "core/graph/planar/tracks.hpp"

namespace gadgetry::spiders {

namespace {

constexpr double columnPitch = 90;
constexpr double fanLength = 36;

/// The lanes, then each term and its fly. The first edges tie each lane to its complement.
SimpleGraph tiedGraphOf(const WebPlan& plan) {
    SimpleGraph graph{2 * plan.rows() + 2 * plan.terms(), {}};
    for (int row = 0; row < plan.rows(); ++row) {
        graph.edges.emplace_back(2 * row, 2 * row + 1);
    }
    for (int term = 0; term < plan.terms(); ++term) {
        const int centre = 2 * plan.rows() + 2 * term;
        graph.edges.emplace_back(centre, centre + 1);
        for (const WebPlan::Leg& leg : plan.legs[term]) {
            graph.edges.emplace_back(leg.lane.value, centre);
        }
    }
    return graph;
}

/// A variable's two lanes run apart, left and right, with its gadget between them on their tie's
/// track.
class TrackLayout {
public:
    TrackLayout(const WebPlan& plan, const SimpleGraph& graph)
        : plan_(plan), graph_(graph), points_(graph.nodes) {
        constexpr double legWidth = 56;
        std::vector<double> widths(graph.edges.size(), legWidth);
        std::fill_n(widths.begin(), plan.rows(),
                    2 * std::max(WebLayout::gadgetDown + 20, std::ceil(pieceReach(plan)) + 20));
        tracks_ = assignTracks(graph, widths);
        placeNodes();
        spreadTracks();
    }

    WebLayout layout() const {
        WebLayout layout;
        for (int row = 0; row < plan_.rows(); ++row) {
            addRow(layout, row);
        }
        int edge = plan_.rows();
        for (int term = 0; term < plan_.terms(); ++term) {
            const auto [centre, fly] = graph_.edges[edge];
            // Within its first fan, the fly's thread needs no bend.
            const double side = points_[fly].x > points_[centre].x ? 1 : -1;
            const Point hung =
                std::abs(tracks_.heights[edge] - points_[centre].y) < 1
                    ? points_[centre] + Point{side * 60, 0}
                    : Point{points_[centre].x + side * fanLength, tracks_.heights[edge]};
            WebLayout::TermPlace& place =
                layout.terms.emplace_back(WebLayout::TermPlace{points_[centre], hung, {}});
            for (++edge; place.bends.size() < plan_.legs[term].size(); ++edge) {
                place.bends.push_back(bendsOf(edge));
            }
        }
        return layout;
    }

private:
    static constexpr double roomLeft = WebLayout::gadgetLeft + 90;

    double laneLength() const { return plan_.pieces() * WebLayout::pieceLength; }

    void placeNodes() {
        // A lane's end lies on its tie, and a term on any of its tracks.
        for (int edge = countOf(graph_.edges) - 1; edge >= 0; --edge) {
            points_[graph_.edges[edge].first].y = points_[graph_.edges[edge].second].y =
                tracks_.heights[edge];
        }
        std::vector<bool> placed(graph_.nodes);
        double x = 0;
        for (const int node : tracks_.columns) {
            x += columnPitch;
            if (node < 2 * plan_.rows() && placed[node ^ 1]) {
                x = std::max(
                    x, points_[node ^ 1].x + 2 * laneLength() + roomLeft + WebLayout::gadgetRight);
            }
            points_[node].x = x;
            placed[node] = true;
        }
    }

    /// The lanes are long, so the web would be a flat strip. More room between tracks crosses
    /// nothing.
    void spreadTracks() {
        constexpr double screenAspect = 3;
        if (points_.empty()) {
            return;
        }
        const auto [top, bottom] = std::ranges::minmax(tracks_.heights);
        const double width = std::ranges::max(points_, {}, &Point::x).x;
        const double factor =
            std::max(1.0, std::floor(width / screenAspect / std::max(1.0, bottom - top)));
        for (double& height : tracks_.heights) {
            height = top + (height - top) * factor;
        }
        for (Point& point : points_) {
            point.y = top + (point.y - top) * factor;
        }
    }

    std::vector<Point> bendsOf(int edge) const {
        const Point from = points_[graph_.edges[edge].first];
        const Point to = points_[graph_.edges[edge].second];
        const double fan = to.x > from.x ? fanLength : -fanLength;
        return {{from.x + fan, tracks_.heights[edge]}, {to.x - fan, tracks_.heights[edge]}};
    }

    void addRow(WebLayout& layout, int row) const {
        const Point positive = points_[laneOf(row, true).value];
        const Point negative = points_[laneOf(row, false).value];
        const bool flipped = negative.x < positive.x;
        const Point left = flipped ? negative : positive;
        const Point right = flipped ? positive : negative;
        const Point origin = left + Point{laneLength() + roomLeft, 0};
        layout.rows.push_back({origin, flipped});

        // The upper road leads back over the gadget.
        constexpr double over = -WebLayout::gadgetDown - 4;
        const WebLayout::LanePlace back{{origin + Point{200, -45}, origin + Point{200, over},
                                         origin + Point{-WebLayout::gadgetLeft - 40, over}},
                                        left + Point{laneLength(), 0},
                                        left};
        const WebLayout::LanePlace onwards{{}, right - Point{laneLength(), 0}, right};
        layout.lanes.insert(layout.lanes.end(),
                            {flipped ? onwards : back, flipped ? back : onwards});
    }

    const WebPlan& plan_;
    const SimpleGraph& graph_;
    Tracks tracks_;
    Drawing points_;
};

}  // namespace

double pathSpacing(const WebPlan& plan) {
    return 2 * std::floor(std::clamp(48.0 / plan.terms(), 2.0, 17.0));
}

double pieceReach(const WebPlan& plan) {
    return pathSpacing(plan) * plan.pieces() / 2;
}

bool hasPlanarDrawing(const WebPlan& plan) {
    return isPlanar(tiedGraphOf(plan));
}

std::optional<WebLayout> layOutOnTracks(const WebPlan& plan) {
    const SimpleGraph graph = tiedGraphOf(plan);
    return isPlanar(graph) ? std::optional(TrackLayout(plan, graph).layout()) : std::nullopt;
}

}  // namespace gadgetry::spiders
