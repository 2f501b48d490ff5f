#include "core/trace/variation.hpp"

#include <algorithm>

#include "core/gadget/stand_in.hpp"

namespace gadgetry {

int Variation::number(const SettingEntry& parameter) const {
    const auto found = numbers.find(parameter.key);
    return found == numbers.end() ? parameter.least
                                  : std::clamp(found->second, parameter.least, parameter.most);
}

Kit Variation::appliedTo(Kit kit) const {
    for (KitRole& role : kit.roles) {
        const auto found = standIns.find(role.id());
        if (role.takesStandIn && found != standIns.end()) {
            requireStandIn(*found->second, role);
            role.gadget = found->second;
        }
    }
    return kit;
}

}  // namespace gadgetry
