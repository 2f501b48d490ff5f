#include "core/registry/game_pack.hpp"

namespace gadgetry {

GamePack builtInPack(const Game& game, std::vector<ManualPage> manual) {
    GamePack pack{.game = {&game, [](const Game*) {}}, .manual = std::move(manual)};
    for (const char* kind : {"gadgets/", "kits/", "examples/"}) {
        pack.resources.merge(resourcesUnder(builtInResources(), kind + game.descriptor().id + "/"));
    }
    for (const ManualPage& page : pack.manual) {
        pack.resources.merge(resourcesUnder(builtInResources(), "docs/" + page.name + ".md"));
    }
    return pack;
}

GamePack builtInPack(const Game& game) {
    return builtInPack(game, {{game.descriptor().name, game.descriptor().id}});
}

}  // namespace gadgetry
