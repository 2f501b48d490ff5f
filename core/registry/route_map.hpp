#pragma once

#include "core/registry/catalog.hpp"

namespace gadgetry {

/// The routes of one hardness from one game to another that pass no third, and those that come
/// straight from further back.
struct MapArrow {
    const Game* from = nullptr;
    const Game* to = nullptr;
    Hardness hardness = Hardness::PSpace;
    std::vector<const Route*> routes = {};
    /// Some of the routes lead back.
    bool bothWays = false;
};

/// The games and the sound routes, in columns that the arrows cross from left to right.
struct RouteMap {
    std::vector<std::vector<const Game*>> columns;
    std::vector<MapArrow> arrows;
};

RouteMap routeMap(const Catalog& catalog);
/// Its source, each other game that it passes, and its target.
std::vector<const Game*> gamesAlong(const Route& route);

}  // namespace gadgetry
