#pragma once

#include <string_view>
#include <vector>

namespace gadgetry {

struct GadgetFile {
    /// Below resources/gadgets.
    std::string_view path;
    std::string_view text;
};

/// The build writes this function from the files.
std::vector<GadgetFile> gadgetFiles();

}  // namespace gadgetry
