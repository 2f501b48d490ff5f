#include "core/registry/mechanics.hpp"

#include <algorithm>

namespace gadgetry {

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
        if (std::ranges::all_of(theorem.needs,
                                [&](const std::string& id) { return all.contains(id); })) {
            applying.push_back(&theorem);
        }
    }
    return applying;
}

}  // namespace gadgetry
