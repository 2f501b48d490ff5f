#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/document/move_tree.hpp"
#include "core/game/game.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry {

inline constexpr int documentVersion = 1;

/// What a board was reduced from. The trace is rebuilt from these two.
struct Derivation {
    const Route* route = nullptr;
    Board source;
};

/// A certificate for the position after `after`. It is believed only once it has been checked.
struct SavedProof {
    Line after;
    std::shared_ptr<const Certificate> certificate;
};

struct Document {
    const Game* game = nullptr;
    Board board;
    std::string title = {};
    std::optional<Derivation> derivation = {};
    MoveTree moves = {};
    std::optional<SavedProof> proof = {};
};

/// The editor opens a draft with errors, so that they can be mended. Solving or playing cannot.
enum class Demand : std::uint8_t { Drawable, Playable };

Result<Document> readDocument(std::string text, Demand demand = Demand::Drawable);
std::string writeDocument(const Document& document);

/// These go by the extension. `index` picks one position in a file of several.
Result<Document> loadDocument(const std::filesystem::path& path, int index, Warnings& warnings,
                              Demand demand = Demand::Drawable);
Status saveDocument(const Document& document, const std::filesystem::path& path,
                    Warnings& warnings);

bool isDocumentPath(const std::filesystem::path& path);

/// Refuses a file of another format or a newer version. For use inside `guarded`.
void requireFormat(const JsonView& root, const std::string& format, int newestVersion);

}  // namespace gadgetry
