#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/trace/reduction.hpp"

/// The grounds, pieces and moves of a door maze. The frameworks that build such mazes, or translate
/// them into other games, need these and not the rules.
namespace gadgetry::maze {

inline constexpr GroundKind wall(0);
inline constexpr GroundKind floor(1);

/// In the order of the palette.
enum class Thing : std::uint8_t {
    Start,
    Exit,
    Door,
    Plate,
    Button,
    Item,
    Token,
    Toll,
    Key,
    Lock,
    SingleUse,
    OneWay,
    Crossover,
    None
};

constexpr PieceKind kindOf(Thing thing) {
    return PieceKind(static_cast<int>(thing));
}

constexpr Thing thingOf(const Piece& piece) {
    return static_cast<Thing>(piece.kind.value);
}

/// The variant of an open door or lock, and of a used single-use cell.
inline constexpr int changed = 1;

inline constexpr LinkKind opens(0);
inline constexpr LinkKind closes(1);

/// The first four are also the variants of a one-way cell.
enum class Action : std::uint8_t { Left, Up, Right, Down, Press };

inline constexpr std::array<Action, 4> directions = {Action::Left, Action::Up, Action::Right,
                                                     Action::Down};

constexpr std::string_view letterOf(Action action) {
    return std::string_view("lurdp").substr(static_cast<std::size_t>(action), 1);
}

constexpr Cell offsetOf(Action action) {
    constexpr std::array<Cell, 5> offsets = {{{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {0, 0}}};
    return offsets[static_cast<std::size_t>(action)];
}

/// How the avatar entered the crossover that it stands on. It is the start piece's variant.
enum class Axis : std::uint8_t { None, Horizontal, Vertical };

namespace setting {
inline constexpr const char* tokens = "tokens";
inline constexpr const char* keys = "keys";
inline constexpr const char* tokenCapacity = "token_capacity";
inline constexpr const char* keyCapacity = "key_capacity";
}  // namespace setting

/// Refuses (see `guarded`) past the limits of a board.
Size sizeOfMaze(Extent extent);

}  // namespace gadgetry::maze
