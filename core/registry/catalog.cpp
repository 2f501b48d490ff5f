#include "core/registry/catalog.hpp"

#include <algorithm>
#include <cassert>

namespace gadgetry {

struct Catalog::Entry {
    explicit Entry(GamePack given) : pack(std::move(given)), library(*pack.game, pack.resources) {}

    GamePack pack;
    GadgetLibrary library;
};

Catalog::Catalog(std::vector<GamePack> packs) {
    std::vector<std::shared_ptr<Entry>> added;
    added.reserve(packs.size());
    for (GamePack& pack : packs) {
        added.push_back(addGame(std::move(pack)));
    }
    for (const std::shared_ptr<Entry>& entry : added) {
        addRoutes(entry->pack);
    }
}

Status Catalog::add(GamePack pack) {
    return guarded([&] {
        Catalog larger = *this;
        const std::shared_ptr<Entry> entry = larger.addGame(std::move(pack));
        larger.addRoutes(entry->pack);
        entry->library.all();
        *this = std::move(larger);
        return Done{};
    });
}

std::shared_ptr<Catalog::Entry> Catalog::addGame(GamePack pack) {
    const std::string& id = pack.game->descriptor().id;
    if (findGame(id) != nullptr) {
        refuse(msg("catalog", "There is a game “%1” already.").arg(id));
    }
    games_.push_back(pack.game.get());
    auto entry = std::make_shared<Entry>(std::move(pack));
    entries_.push_back(entry);
    return entry;
}

void Catalog::addRoutes(GamePack& pack) {
    const auto gameCalled = [this](const std::string& id, const Route& route) {
        const Game* game = findGame(id);
        if (game == nullptr) {
            refuse(msg("catalog", "The route “%1” needs the game “%2”.").arg(route.id).arg(id));
        }
        return game;
    };
    for (Route& route : pack.routes) {
        if (route.stages.empty()) {
            refuse(msg("catalog", "The route “%1” has no reduction.").arg(route.id));
        }
        if (!route.proof) {
            route.games = {gameCalled(route.sourceGame, route)};
            for (const auto& stage : route.stages) {
                route.games.push_back(gameCalled(stage->targetGame(), route));
            }
        }
        if (findRoute(route.sourceGame, route.targetGame(), route.id) != nullptr) {
            refuse(
                msg("catalog", "There is a route “%1” between these games already.").arg(route.id));
        }
        routes_.emplace_back(route);
    }
    std::ranges::stable_partition(routes_, [](const Route& route) { return !route.faulty; });
    if (pack.checklist) {
        for (Metatheorem& theorem : pack.checklist->metatheorems) {
            theorem.route =
                findRoute(theorem.sourceGame, pack.game->descriptor().id, theorem.routeId);
            if (theorem.route == nullptr) {
                refuse(msg("catalog", "There is no route “%1”.").arg(theorem.routeId));
            }
        }
    }
}

void Catalog::offer(const Route& route) {
    if (std::ranges::none_of(routes_, [&](const Route& known) { return &known == &route; })) {
        routes_.emplace(std::ranges::find(routes_, true, &Route::faulty), route);
    }
}

std::vector<const Framework*> Catalog::frameworks() const {
    std::vector<const Framework*> all;
    for (const auto& entry : entries_) {
        all.insert(all.end(), entry->pack.frameworks.begin(), entry->pack.frameworks.end());
    }
    return all;
}

const Framework* Catalog::findFramework(std::string_view id) const {
    const std::vector<const Framework*> all = frameworks();
    const auto found = std::ranges::find(all, id, &Framework::id);
    return found == all.end() ? nullptr : *found;
}

std::vector<const GamePack*> Catalog::packs() const {
    std::vector<const GamePack*> all(entries_.size());
    std::ranges::transform(entries_, all.begin(), [](const auto& entry) { return &entry->pack; });
    return all;
}

std::vector<std::reference_wrapper<const Gadget>> Catalog::gadgets() const {
    std::vector<std::reference_wrapper<const Gadget>> all;
    for (const auto& entry : entries_) {
        all.insert(all.end(), entry->library.all().begin(), entry->library.all().end());
    }
    std::ranges::sort(all, {}, [](const Gadget& gadget) { return gadget.id; });
    return all;
}

const Game* Catalog::findGame(std::string_view id) const {
    const auto found =
        std::ranges::find_if(games_, [&](const Game* game) { return game->descriptor().id == id; });
    return found == games_.end() ? nullptr : *found;
}

const Route* Catalog::findRoute(std::string_view sourceGame, std::string_view targetGame,
                                std::string_view id) const {
    const auto found = std::ranges::find_if(routes_, [&](const Route& route) {
        return (id.empty() || route.id == id) && route.target().descriptor().id == targetGame &&
               startsFrom(route, sourceGame);
    });
    return found == routes_.end() ? nullptr : &found->get();
}

const Route* Catalog::routeFor(const Game& game, const Board& board,
                               std::string_view targetGame) const {
    const std::string& id = game.descriptor().id;
    const Route* usual = findRoute(id, targetGame, "");
    if (usual == nullptr || usual->sourceGame == id ||
        usual->source().requireValid(adoptBoard(usual->source(), board))) {
        return usual;
    }
    const auto own = std::ranges::find_if(routes_, [&](const Route& route) {
        return route.sourceGame == id && route.targetGame() == targetGame && !route.faulty;
    });
    return own == routes_.end() ? usual : &own->get();
}

const Gadget* Catalog::findGadget(std::string_view id) const {
    const Game* game = findGame(id.substr(0, id.find('/')));
    return game != nullptr ? libraryOf(*game).find(id) : nullptr;
}

const std::string* Catalog::findResource(std::string_view path) const {
    // The built-in files come first, so that no pack replaces a shared page of the manual.
    if (const auto found = builtInResources().find(path); found != builtInResources().end()) {
        return &found->second;
    }
    for (const auto& entry : entries_) {
        const Resources& resources = entry->pack.resources;
        if (const auto found = resources.find(path); found != resources.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

const Gadget* Catalog::showpieceGadget() const {
    for (const auto& entry : entries_) {
        if (!entry->pack.showpieceGadget.empty()) {
            return entry->library.find(entry->pack.showpieceGadget);
        }
    }
    return nullptr;
}

const Catalog::Entry& Catalog::entryOf(const Game& game) const {
    const auto found = std::ranges::find(games_, findGame(game.descriptor().id));
    assert(found != games_.end());
    return *entries_[found - games_.begin()];
}

const GamePack& Catalog::packOf(const Game& game) const {
    return entryOf(game).pack;
}

const GadgetLibrary& Catalog::libraryOf(const Game& game) const {
    return entryOf(game).library;
}

}  // namespace gadgetry
