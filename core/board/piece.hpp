#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/id.hpp"

namespace gadgetry {

/// Positions in the lists of a game's Palette.
using GroundKind = Id<struct GroundTag>;
using PieceKind = Id<struct PieceTag>;
using LinkKind = Id<struct LinkTag>;

/// One of the colours that tell variables apart, numbered as the variable is. 0 is neutral, and
/// below it are muted shades for what belongs to no variable.
using Tint = Id<struct TintTag>;

/// A remote effect on the piece called `target`, such as a plate's on a door.
struct Link {
    LinkKind kind;
    std::string target;

    bool operator==(const Link&) const = default;
};

struct Piece {
    PieceKind kind;
    int variant = 0;
    std::string name = {};
    std::vector<Link> links = {};
    std::optional<Tint> tint = {};

    bool operator==(const Piece&) const = default;
};

/// The pieces on one element, bottom to top.
using Stack = std::vector<Piece>;

}  // namespace gadgetry
