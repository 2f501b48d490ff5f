#include "core/base/format_version.hpp"

#include <limits>

namespace gadgetry {

void requireFormat(const JsonView& root, const std::string& format, int newestVersion) {
    const std::optional<JsonView> named = root.find("format");
    if (!named || !named->isText() || named->text() != format) {
        named.value_or(root).reject(msg("file", "The key “format” must be “%1”.").arg(format));
    }
    const int version = root.at("version").integer(1, std::numeric_limits<int>::max());
    if (version > newestVersion) {
        root.at("version").reject(msg("file",
                                      "This file has format version %1, and this Gadgetry reads up "
                                      "to version %2. Open it with a newer Gadgetry.")
                                      .arg(version)
                                      .arg(newestVersion));
    }
}

}  // namespace gadgetry
