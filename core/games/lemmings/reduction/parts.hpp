#pragma once

#include <functional>
#include <map>

#include "core/board/direction.hpp"
#include "core/games/lemmings/lemmings.hpp"

/// The two things that a tour is built from.
namespace gadgetry::lemmings {

enum class Arm : std::uint8_t { In, Out };

/// A location is a ring road. It has a place for an edge from each side, which is the cell in its
/// wall that `gateOf` gives.
struct Room {
    std::map<Direction, Arm> arms;
    /// It has an exit for the avatar.
    bool isEnd = false;
};

inline constexpr Extent roomExtent{12, 7};
/// The earth that the prisoner walks on.
inline constexpr Cell plugOfRoom{6, 5};

Cell gateOf(Direction side);
/// The kit's role for it.
const char* roleOf(const Room& room);
/// The drawing of that role's gadget, with a ramp, a door or steel in each gate.
Board stencilOf(const Room& room, Board drawing);

using GroundWriter = std::function<void(Cell first, int count, GroundKind ground)>;

/// A passage that takes a lemming from its first corner to its last, whichever way it faces at the
/// start. It begins and ends level. A shaft also takes the column to the right of its corners.
void digPassage(const std::vector<Cell>& corners, const GroundWriter& write);

}  // namespace gadgetry::lemmings
