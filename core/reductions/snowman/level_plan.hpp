#pragma once

#include "core/games/ncl/network.hpp"
#include "core/games/snowman/stamps.hpp"
#include "core/planar/orthogonal_layout.hpp"
#include "core/reductions/snowman/snowman.hpp"

namespace gadgetry::reductions {

inline constexpr const char* segmentGadget = "snowman/segment";
inline constexpr const char* orRoomGadget = "snowman/or";
inline constexpr const char* andInGadget = "snowman/and-in";
inline constexpr const char* andOutGadget = "snowman/and-out";
inline constexpr const char* failedAndGadget = "snowman/and-out-failed";

const SettingEntry& sizesParameter();
const SettingEntry& segmentsParameter();

/// A gadget in its place on the level.
struct PlacedStamp {
    /// The built-in gadget that it is, or stands in for.
    std::string id;
    /// Turned, and with its balls where they start.
    std::shared_ptr<const Gadget> gadget;
    Cell tile;
    Cell corner = {};

    std::vector<Cell> cellsOf(const char* mark) const;
};

/// Where everything goes. Each row and column of tiles is as wide as its largest stamp, with a free
/// line between, so that every face of the graph stays one open field.
struct LevelPlan {
    struct Edge {
        /// From the tail, as the edge starts, to the head.
        std::vector<PlacedStamp> segments;
        /// The centres of its tiles, from vertex to vertex.
        std::vector<Cell> course;
    };

    Extent extent;
    int sizes = 2;
    std::vector<PlacedStamp> vertices;
    std::vector<Edge> edges;
};

/// The network must be one that the reduction has no objection to. Refuses (see `guarded`) past a
/// limit.
LevelPlan planLevel(const ncl::Network& network, AndGadget kind, const Variation& variation,
                    Budget& budget);

/// The edge of weight 2 at an AND vertex.
std::optional<ncl::ArcId> heavyArcOf(const ncl::Network& network, ncl::VertexId vertex);

}  // namespace gadgetry::reductions
