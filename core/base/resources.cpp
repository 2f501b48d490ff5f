#include "core/base/resources.hpp"

namespace gadgetry {

Resources resourcesUnder(const Resources& resources, std::string_view prefix) {
    Resources found;
    for (auto file = resources.lower_bound(prefix);
         file != resources.end() && file->first.starts_with(prefix); ++file) {
        found.insert(*file);
    }
    return found;
}

}  // namespace gadgetry
