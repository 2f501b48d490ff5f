#pragma once

#include "core/document/document.hpp"

namespace gadgetry {

/// Files that are not our own documents. These refuse (see `guarded`).
Document readForeignFile(const std::filesystem::path& path, std::string_view text, int index,
                         Warnings& warnings);
std::string writeForeignFile(const std::filesystem::path& path, const Document& document,
                             Warnings& warnings);

}  // namespace gadgetry
