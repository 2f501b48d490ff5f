#pragma once

#include "core/base/result.hpp"
#include "core/board/board.hpp"
#include "core/game/outcome.hpp"

namespace gadgetry {

/// A game as it was played: a position, and legal moves from it.
struct Record {
    Board start;
    Line moves = {};
    std::string title = {};
    /// The illegal move at which the reader stopped.
    std::optional<Error> fault = {};
};

}  // namespace gadgetry
