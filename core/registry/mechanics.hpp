#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "core/trace/route.hpp"

namespace gadgetry {

/// A feature of a game, as a metatheorem names it.
struct Mechanic {
    std::string id;
    Message name;
};

using MechanicIds = std::set<std::string>;

struct Metatheorem {
    Message title;
    Message statement;
    Message hardness;
    /// The ids of the mechanics that it assumes.
    std::vector<std::string> needs;
    /// Its proof is this route to the pack's game, which the catalog looks up.
    std::string sourceGame;
    std::string routeId;
    /// Mechanics under which it does not hold.
    std::vector<std::string> excludes = {};
    const Route* route = nullptr;
};

/// "A game with these mechanics is that hard", for a game that has them all.
struct MechanicsChecklist {
    std::vector<Mechanic> mechanics;
    /// A stronger mechanic and a weaker one that it includes, as buttons for three doors include
    /// those for two. They are in an order in which one pass is enough.
    std::vector<std::pair<std::string, std::string>> inclusions;
    std::vector<Metatheorem> metatheorems;
    /// What a board of the pack's game uses.
    std::function<MechanicIds(const Board&)> usedBy;

    /// Takes in another paper's mechanics and metatheorems.
    void add(const MechanicsChecklist& other);
    MechanicIds withWeaker(MechanicIds ids) const;
    std::vector<const Metatheorem*> metatheoremsFor(const MechanicIds& ids) const;
};

}  // namespace gadgetry
