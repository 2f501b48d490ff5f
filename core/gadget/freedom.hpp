#pragma once

#include <set>

#include "core/board/board.hpp"
#include "core/board/palette.hpp"

namespace gadgetry {

/// What a search may change in a gadget.
struct Freedom {
    /// Cells or nodes. Between two such nodes the edges are free as well.
    std::set<ElementId> region = {};
    /// The keys of the materials that may go there. Unset allows all.
    std::optional<std::set<std::string>> allowed = {};

    bool allows(const std::string& key) const { return !allowed || allowed->contains(key); }

    bool operator==(const Freedom&) const = default;
};

/// A ground, or a piece in one variant, that can be allowed or not.
struct Material {
    /// As files spell it, such as "wall" or "door/open".
    std::string key;
    Message name;
    std::optional<GroundKind> ground = {};
    /// One piece, or one for each direction that it can face.
    std::vector<Piece> pieces = {};
};

/// All that a search could put on such a board: not what a level has only one of, nor what only
/// play puts down.
std::vector<Material> materialsOf(const Palette& palette, const Board& board);

/// The keys that a word stands for: "door" is both "door/closed" and "door/open".
std::set<std::string> keysCalled(const std::vector<Material>& materials, const std::string& word);
/// Names those that there are.
Message noSuchMaterial(const std::vector<Material>& materials, const std::string& word);

}  // namespace gadgetry
