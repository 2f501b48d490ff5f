#pragma once

#include <string>

#include "core/base/json.hpp"

namespace gadgetry {

/// The format of documents, and so of gadgets.
inline constexpr const char* documentFormat = "gadgetry";
inline constexpr int documentVersion = 1;

/// Refuses a file of another format or a newer version. For use inside `guarded`.
void requireFormat(const JsonView& root, const std::string& format, int newestVersion);

}  // namespace gadgetry
