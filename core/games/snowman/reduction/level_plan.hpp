#pragma once

#include "core/games/ncl/rules/network.hpp"
#include "core/games/snowman/lab/stamps.hpp"
#include "core/games/snowman/reduction/reduction.hpp"
#include "core/graph/planar/orthogonal_layout.hpp"

namespace gadgetry::snowman {

/// The roles of the kit.
inline constexpr const char* segmentRole = "segment";
inline constexpr const char* orRole = "or";
inline constexpr const char* andInRole = "and-in";
inline constexpr const char* andOutRole = "and-out";

const SettingEntry& sizesParameter();
const SettingEntry& segmentsParameter();

/// A gadget in its place on the level.
struct PlacedStamp {
    KitRole role;
    /// Turned, and with its balls where they start.
    std::shared_ptr<const Gadget> gadget;
    Cell tile;
    Cell corner = {};

    std::vector<Cell> cellsOf(const char* mark) const;
};

/// Where everything goes. Stamps and tunnels keep a free line between them, so that every face of
/// the graph stays one open field.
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
LevelPlan planLevel(const Board& graph, const ncl::Network& network, const Kit& kit,
                    const Variation& variation, Budget& budget);

/// The edge of weight 2 at an AND vertex.
std::optional<ncl::ArcId> heavyArcOf(const ncl::Network& network, ncl::VertexId vertex);

}  // namespace gadgetry::snowman
