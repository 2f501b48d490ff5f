#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/gadget/library.hpp"
#include "core/registry/game_pack.hpp"

namespace gadgetry {

/// The games that a program knows, and the routes between them.
///
/// It is a value. A copy is cheap, shares the packs, and does not see those added later, so a job
/// takes one to its thread. A pack never changes or moves while any catalog holds it.
class Catalog {
public:
    Catalog() = default;
    /// For packs that are known to be sound, in any order. Their gadgets are read when needed.
    explicit Catalog(std::vector<GamePack> packs);

    /// Changes nothing if it fails: the id is taken, a route is empty, leads through an unknown
    /// game or is there already, or a gadget's file is malformed.
    Status add(GamePack pack);

    /// Offers the route of a user's kit, which must never end, beside the packs' own.
    void offer(const Route& route);

    std::vector<const Framework*> frameworks() const;

    /// Null if there is none.
    const Framework* findFramework(std::string_view id) const;

    /// All in the order in which they are offered.
    std::vector<const GamePack*> packs() const;

    const std::vector<const Game*>& games() const { return games_; }

    const std::vector<std::reference_wrapper<const Route>>& routes() const { return routes_; }

    /// By id.
    std::vector<std::reference_wrapper<const Gadget>> gadgets() const;

    /// These give null if there is none.
    const Game* findGame(std::string_view id) const;
    /// An empty `id` asks for the default route between the two games.
    const Route* findRoute(std::string_view sourceGame, std::string_view targetGame,
                           std::string_view id) const;
    /// The default route for one board. A route may borrow the files of the board's game, and read
    /// them as another game. If that cannot be done, one from the board's own game is taken.
    const Route* routeFor(const Game& game, const Board& board, std::string_view targetGame) const;
    const Gadget* findGadget(std::string_view id) const;
    const std::string* findResource(std::string_view path) const;
    const Gadget* showpieceGadget() const;

    /// The game must be one of the catalog's, or one of those under other rules.
    const GamePack& packOf(const Game& game) const;
    const GadgetLibrary& libraryOf(const Game& game) const;

private:
    struct Entry;

    const Entry& entryOf(const Game& game) const;
    /// These refuse (see `guarded`).
    std::shared_ptr<Entry> addGame(GamePack pack);
    void addRoutes(GamePack& pack);

    std::vector<std::shared_ptr<const Entry>> entries_;
    std::vector<const Game*> games_;
    std::vector<std::reference_wrapper<const Route>> routes_;
};

}  // namespace gadgetry
