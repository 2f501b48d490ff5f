#pragma once

#include <string>

#include "core/board/element.hpp"

namespace gadgetry {

/// What a teacher has drawn on a board. Points are in the board's own coordinates, as in `Area`.
struct Annotation {
    enum class Kind : std::uint8_t { Arrow, Mark, Label };

    Kind kind = Kind::Mark;
    Point at;
    /// An arrow's head.
    Point to = {};
    std::string text = {};

    bool operator==(const Annotation&) const = default;
};

}  // namespace gadgetry
