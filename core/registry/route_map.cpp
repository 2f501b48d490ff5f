#include "core/registry/route_map.hpp"

#include <algorithm>

namespace gadgetry {

namespace {

std::vector<MapArrow> arrowsOfRoutes(const Catalog& catalog) {
    std::vector<MapArrow> arrows;
    for (const Route& route : catalog.routes()) {
        const std::vector<const Game*> path = gamesAlong(route);
        if (route.faulty || route.proof || path.size() != 2) {
            continue;
        }
        const Hardness hardness = route.hardness.value_or(
            std::min(path[0]->descriptor().hardness, path[1]->descriptor().hardness));
        auto arrow = std::ranges::find_if(arrows, [&](const MapArrow& known) {
            return known.hardness == hardness &&
                   std::ranges::is_permutation(path, std::array{known.from, known.to});
        });
        if (arrow == arrows.end()) {
            arrow = arrows.insert(arrow, {path[0], path[1], hardness});
        }
        arrow->bothWays = arrow->bothWays || arrow->from != path[0];
        arrow->routes.push_back(&route);
    }
    // Of two games that reduce to each other, the one that has other arrows leaving it comes first.
    for (MapArrow& arrow : arrows) {
        if (arrow.bothWays && std::ranges::count(arrows, arrow.to, &MapArrow::from) > 0) {
            std::swap(arrow.from, arrow.to);
        }
    }
    return arrows;
}

int depthOf(const Game* game, const std::vector<MapArrow>& arrows) {
    int depth = 0;
    for (const MapArrow& arrow : arrows) {
        depth = arrow.to == game ? std::max(depth, depthOf(arrow.from, arrows) + 1) : depth;
    }
    return depth;
}

/// An arrow that would skip a column joins the one that reaches its game from the column before.
void foldShortcuts(std::vector<MapArrow>& arrows) {
    const std::vector<MapArrow> all = arrows;
    const auto isShortcut = [&](const MapArrow& arrow) {
        return depthOf(arrow.to, all) > depthOf(arrow.from, all) + 1;
    };
    std::erase_if(arrows, isShortcut);
    for (const MapArrow& shortcut : all) {
        if (isShortcut(shortcut)) {
            std::vector<const Route*>& routes =
                std::ranges::find(arrows, shortcut.to, &MapArrow::to)->routes;
            routes.insert(routes.end(), shortcut.routes.begin(), shortcut.routes.end());
        }
    }
}

/// A kit's last step leads from a network to its game. If that game is on the map already, the
/// route joins an arrow that reaches it.
void addKits(const Catalog& catalog, std::vector<MapArrow>& arrows) {
    for (const Route& route : catalog.routes()) {
        if (!route.proof) {
            continue;
        }
        auto arrow = std::ranges::find(arrows, &route.target(), &MapArrow::to);
        if (arrow == arrows.end()) {
            arrow = arrows.insert(arrow, {route.games[route.games.size() - 2], &route.target(),
                                          route.source().descriptor().hardness});
        }
        arrow->routes.push_back(&route);
    }
}

/// Those that arrows touch: first the catalog's, and then those that only a kit knows.
std::vector<const Game*> gamesOnMap(const Catalog& catalog, const std::vector<MapArrow>& arrows) {
    std::vector<const Game*> games = catalog.games();
    std::erase_if(games, [&](const Game* game) {
        return std::ranges::none_of(arrows, [game](const MapArrow& arrow) {
            return arrow.from == game || arrow.to == game;
        });
    });
    for (const MapArrow& arrow : arrows) {
        if (std::ranges::count(games, arrow.to) == 0) {
            games.push_back(arrow.to);
        }
    }
    return games;
}

/// Sorts each column by where its games' sources are, and returns the crossings that are left.
int followSources(RouteMap& map) {
    std::map<const Game*, double> rows;
    const auto middleOfSources = [&](const Game* game) {
        double sum = 0;
        for (const MapArrow& arrow : map.arrows) {
            sum += arrow.to == game ? rows[arrow.from] : 0;
        }
        return sum / std::max(1.0, static_cast<double>(
                                       std::ranges::count(map.arrows, game, &MapArrow::to)));
    };
    for (std::vector<const Game*>& column : map.columns) {
        std::ranges::stable_sort(column, {}, middleOfSources);
        for (int row = 0; row < countOf(column); ++row) {
            rows[column[row]] = row;
        }
    }
    int crossings = 0;
    for (const MapArrow& one : map.arrows) {
        for (const MapArrow& other : map.arrows) {
            const bool sameGap = depthOf(one.to, map.arrows) == depthOf(other.to, map.arrows);
            crossings +=
                sameGap && rows[one.from] < rows[other.from] && rows[one.to] > rows[other.to] ? 1
                                                                                              : 0;
        }
    }
    return crossings;
}

}  // namespace

std::vector<const Game*> gamesAlong(const Route& route) {
    std::vector<const Game*> path = {&route.source()};
    for (std::size_t index = 1; index < route.games.size(); ++index) {
        // A formula that is drawn as a graph on its way is still no game of its own.
        const Game* game = route.games[index];
        if (game != path.back() &&
            (index + 1 == route.games.size() || game->workbench() != nullptr ||
             game->ability<BorrowedFiles>() != nullptr)) {
            path.push_back(game);
        }
    }
    return path;
}

RouteMap routeMap(const Catalog& catalog) {
    RouteMap map{{}, arrowsOfRoutes(catalog)};
    foldShortcuts(map.arrows);
    addKits(catalog, map.arrows);
    for (const Game* game : gamesOnMap(catalog, map.arrows)) {
        const int depth = depthOf(game, map.arrows);
        map.columns.resize(std::max(countOf(map.columns), depth + 1));
        map.columns[depth].push_back(game);
    }
    const auto byId = [](const Game* game) { return game->descriptor().id; };
    std::ranges::sort(map.columns.front(), {}, byId);
    std::pair<int, RouteMap> best(std::numeric_limits<int>::max(), map);
    do {
        RouteMap tried = map;
        if (const int crossings = followSources(tried); crossings <= best.first) {
            best = {crossings, tried};
        }
    } while (std::ranges::next_permutation(map.columns.front(), {}, byId).found);
    return best.second;
}

}  // namespace gadgetry
