#pragma once

#include <optional>
#include <string_view>

#include "core/board/element.hpp"

namespace gadgetry::tumbleweed {

/// Both name a cell by a letter and a number.
enum class Naming : std::uint8_t {
    /// The letter is the diagonal and the number the row, from the top. Side 8 has H8 in the
    /// middle.
    Common,
    /// The letter is the row, from the bottom, and the number the place in it.
    AbstractPlay
};

/// Nothing unless the name is a letter and a number. The cell may lie off the board.
std::optional<Cell> cellNamed(std::string_view name, int side, Naming naming);

}  // namespace gadgetry::tumbleweed
