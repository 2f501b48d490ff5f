#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace gadgetry {

Result<std::string> readFileBytes(const std::filesystem::path& path);
/// A file's text without its byte-order mark. Fails unless all of it is UTF-8.
Result<std::string> readTextFile(const std::filesystem::path& path);

/// Replaces the file in one step, so that a crash or a full disk leaves the old one whole.
Status writeFile(const std::filesystem::path& path, std::string_view bytes);

/// The same, but refuses what would be too large for readTextFile to open again.
Status writeReadableFile(const std::filesystem::path& path, std::string_view text);

/// The extension in lower case, with its dot.
std::string extensionOf(const std::filesystem::path& path);

}  // namespace gadgetry
