#include "core/registry/mechanics.hpp"

#include <algorithm>

namespace gadgetry {

void MechanicsChecklist::add(const MechanicsChecklist& other) {
    std::ranges::copy(other.mechanics, std::back_inserter(mechanics));
    std::ranges::copy(other.inclusions, std::back_inserter(inclusions));
    std::ranges::copy(other.metatheorems, std::back_inserter(metatheorems));
}

MechanicIds MechanicsChecklist::withWeaker(MechanicIds ids) const {
    for (const auto& [stronger, weaker] : inclusions) {
        if (ids.contains(stronger)) {
            ids.insert(weaker);
        }
    }
    return ids;
}

std::vector<const Metatheorem*> MechanicsChecklist::metatheoremsFor(const MechanicIds& ids) const {
    const MechanicIds all = withWeaker(ids);
    std::vector<const Metatheorem*> applying;
    for (const Metatheorem& theorem : metatheorems) {
        const auto isTicked = [&](const std::string& id) { return all.contains(id); };
        if (std::ranges::all_of(theorem.needs, isTicked) &&
            std::ranges::none_of(theorem.excludes, isTicked)) {
            applying.push_back(&theorem);
        }
    }
    return applying;
}

}  // namespace gadgetry
