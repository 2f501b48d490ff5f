#pragma once

#include "core/games/spiders/reduction/web_plan.hpp"

namespace gadgetry::spiders {

/// Where the parts of a web go.
struct WebLayout {
    /// The room that a quantifier's gadget takes, from its node a, when its true road is on top.
    static constexpr double gadgetLeft = 150;
    static constexpr double gadgetRight = 300;
    static constexpr double gadgetUp = 92;
    static constexpr double gadgetDown = 138;
    static constexpr double pieceLength = 96;

    struct RowPlace {
        Point origin;
        /// Mirrored, with the false road on top.
        bool flipped = false;
    };

    struct LanePlace {
        std::vector<Point> roadBends;
        /// The lane's first node and its last, with the k pieces between them.
        Point start;
        Point end;
    };

    struct TermPlace {
        Point centre;
        Point fly;
        /// By leg, from the lane on.
        std::vector<std::vector<Point>> bends;
    };

    std::vector<RowPlace> rows;
    std::vector<LanePlace> lanes;
    std::vector<TermPlace> terms;
    bool planar = true;
};

/// How far apart the parallel paths of a k piece are drawn, and how far the outermost is from the
/// lane.
double pathSpacing(const WebPlan& plan);
double pieceReach(const WebPlan& plan);

/// A row per variable, in the order of the prefix. The terms are combs to the right and the left if
/// that needs no crossing, which `planar` says. Otherwise they stand in a row, in their order.
WebLayout layOutInRows(const WebPlan& plan, Budget& budget);

bool hasPlanarDrawing(const WebPlan& plan);

/// Never has a crossing, but sprawls. Nothing if the web is not planar.
std::optional<WebLayout> layOutOnTracks(const WebPlan& plan);

}  // namespace gadgetry::spiders
