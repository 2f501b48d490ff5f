#include "core/trace/route.hpp"

#include <algorithm>
#include <set>

namespace gadgetry {

std::vector<SettingEntry> Route::parameters() const {
    std::vector<SettingEntry> all;
    for (const auto& stage : stages) {
        std::ranges::copy(stage->parameters(), std::back_inserter(all));
    }
    return all;
}

std::vector<const KitRole*> Route::replaceableRoles() const {
    std::vector<const KitRole*> roles;
    std::set<std::string> ids;
    for (const auto& stage : stages) {
        if (stage->kit() == nullptr) {
            continue;
        }
        for (const KitRole& role : stage->kit()->roles) {
            if (role.takesStandIn && ids.insert(role.id()).second) {
                roles.push_back(&role);
            }
        }
    }
    return roles;
}

std::vector<std::string> Route::gadgets() const {
    std::vector<std::string> ids;
    for (const KitRole* role : replaceableRoles()) {
        ids.push_back(role->id());
    }
    return ids;
}

bool startsFrom(const Route& route, std::string_view game) {
    return route.sourceGame == game || readsFilesOf(route.source(), game);
}

Board showpieceOf(const Route& route) {
    return route.showpiece ? route.showpiece() : route.source().blank();
}

}  // namespace gadgetry
