#pragma once

#include "core/gadget/own_kit.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry {

/// The id of every route that a user's kit makes. Documents hold the kit itself.
inline constexpr const char* ownRouteId = "own";

using Stages = std::vector<std::shared_ptr<const Reduction>>;

/// Reductions one after another.
struct Route {
    std::string sourceGame;
    /// Unique among the routes between two games, of which the first is the default.
    std::string id;
    Message name;
    std::string citation;
    Stages stages;
    /// A source that shows the route well, for a user who brings none.
    std::function<Board()> showpiece = {};
    /// Broken on purpose, for teaching. It carries no verdict over.
    bool faulty = false;
    /// The size of random sources whose boards can be searched, and how to make them if the source
    /// game's own samples do not fit the route.
    int trialSize = 4;
    std::function<Board(std::uint64_t seed, int size)> sample = {};
    /// Set if it proves something else than its games' own hardness, since it takes only some
    /// sources and asks another question of its boards.
    std::optional<Hardness> hardness = {};
    /// Set if it is made of a kit whose gadgets are checked before anything is built.
    std::shared_ptr<const KitProof> proof = {};
    /// The source game, and then each stage's. Unless they are given, the catalog that holds the
    /// route fills them in.
    std::vector<const Game*> games = {};

    const Game& source() const { return *games.front(); }

    const Game& target() const { return *games.back(); }

    std::string targetGame() const { return stages.back()->targetGame(); }

    /// Those of all stages.
    std::vector<SettingEntry> parameters() const;
    /// The roles that take a stand-in, one for each built-in gadget.
    std::vector<const KitRole*> replaceableRoles() const;
    /// The ids of their gadgets.
    std::vector<std::string> gadgets() const;
};

/// Also true of a game whose files the route's source game reads.
bool startsFrom(const Route& route, std::string_view game);

/// The source to show a route on, for a user who brings none.
Board showpieceOf(const Route& route);

/// What a board was reduced from, and how. The trace is rebuilt from this.
struct Derivation {
    const Route* route = nullptr;
    Board source;
    Variation variation = {};
};

}  // namespace gadgetry
