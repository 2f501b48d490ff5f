#pragma once

/// The door maze of Viglietta, "Gaming is a hard job, but someone has to do it!", section 2.
///
/// An avatar walks a square grid, and has solved the maze once every item is taken and it stands
/// on the exit, if there is one. A thing acts when its cell is entered, so the thing under the
/// start does not. The paper lets a plate work one door; here it may work any number.

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "core/game/game.hpp"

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

const Descriptor& descriptor();
std::unique_ptr<Game> makeGame();

}  // namespace gadgetry::maze
