#include "core/trace/trace.hpp"

#include <algorithm>
#include <ranges>

namespace gadgetry {

Area Area::united(const Area& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

Area areaAround(Cell centre, Cell radius) {
    const Cell low = centre - radius;
    const Cell high = centre + radius;
    return {{static_cast<double>(low.x), static_cast<double>(low.y)}, {high.x + 1.0, high.y + 1.0}};
}

const Origin* Trace::originOf(ElementId element) const {
    const auto row = claims_.find({element.kind, element.index});
    if (row == claims_.end()) {
        return nullptr;
    }
    for (const Claim& claim : std::views::reverse(row->second)) {
        if (claim.run.contains(element)) {
            return &origins_[claim.origin.value];
        }
    }
    return nullptr;
}

std::vector<const Origin*> Trace::builtFor(ElementId source) const {
    std::vector<const Origin*> found;
    const auto [first, last] = bySource_.equal_range(source);
    for (auto entry = first; entry != last; ++entry) {
        found.push_back(&origins_[entry->second.value]);
    }
    return found;
}

std::optional<StepId> Trace::gadgetOf(StepId id) const {
    std::optional<StepId> candidate = id;
    while (candidate && !step(*candidate).gadget) {
        candidate = step(*candidate).parent;
    }
    return candidate;
}

}  // namespace gadgetry
