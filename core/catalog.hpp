#pragma once

#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry {

/// Every game and route, in the order in which they are offered. They never change or move.
const std::vector<const Game*>& games();
const std::vector<Route>& routes();

const Game* findGame(std::string_view id);

/// Also true of a game whose files the route's source game reads.
bool startsFrom(const Route& route, std::string_view game);

/// An empty `id` asks for the default route between the two games.
const Route* findRoute(std::string_view sourceGame, std::string_view targetGame,
                       std::string_view id);

/// The source to show a route on, for a user who brings none.
Board showpieceOf(const Route& route);
/// The gadget to show the lab on.
const Gadget& showpieceGadget();

/// Answers one command of the Universal Hive Protocol after another, each with the lines before
/// "ok".
std::function<Line(std::string_view command)> makeUhpEngine();

}  // namespace gadgetry
