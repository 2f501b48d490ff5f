#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry {

/// A feature of a game, as Viglietta's metatheorems name it.
struct Mechanic {
    std::string id;
    Message name;
};

struct Metatheorem {
    Message title;
    Message statement;
    Message hardness;
    /// The ids of the mechanics that it assumes.
    std::vector<std::string> needs;
    /// Its proof. Never null.
    const Route* route;
};

/// Both in the paper's order. They never change or move.
const std::vector<Mechanic>& mechanics();
const std::vector<Metatheorem>& metatheorems();

/// Those that apply to a game with these mechanics. A stronger mechanic includes the weaker ones,
/// as buttons for three doors include those for two.
std::vector<const Metatheorem*> metatheoremsFor(const std::set<std::string>& mechanicIds);

/// What the board uses, with the weaker mechanics that this includes. Empty unless it is a maze.
std::set<std::string> mechanicsOf(const Game& game, const Board& board);

}  // namespace gadgetry
