#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/json.hpp"
#include "core/registry/catalog.hpp"
#include "core/trace/chain.hpp"

/// A chain's stages and steps in a document, so that it can be watched whatever the route builds by
/// then. Guides are code, and are not saved. docs/files.md has the format.
namespace gadgetry {

/// A chain with more is not saved, since its file could not be read again.
inline constexpr int mostStepsSaved = 30'000;
inline constexpr std::int64_t mostRunsSaved = 1'000'000;

/// In the order of SchematicRole.
inline const std::vector<std::string_view>& schematicRoleWords() {
    static const std::vector<std::string_view> words = {"part", "junction", "wiring", "region"};
    return words;
}

/// The last board is left out if it is `position`. Nothing past the limits.
std::optional<Json> chainJson(const Chain& chain, const Board& position);

/// Refuses (see `guarded`) steps that do not build the boards.
Chain readChain(const Catalog& catalog, const JsonView& built, const Derivation& derivation,
                const Board& position);

}  // namespace gadgetry
