#pragma once

#include "core/explain/explanation.hpp"
#include "core/registry/catalog.hpp"

namespace gadgetry {

/// One exercise of a worksheet. None can be answered without looking at its board.
struct Exercise {
    enum class Kind : std::uint8_t {
        /// Write down the source that the board was built from.
        Recover,
        /// Say who wins, and draw the play.
        Trace,
        /// Say which of two gadgets is broken, and how.
        FindBroken
    };

    Kind kind = Kind::Trace;
    /// The board to look at, with its chain if a route built it.
    SolvedPosition position = {.board = Board()};
    /// Of the chain's source, or else of the board. Always by search.
    Outcome outcome = Outcome::Open;
    /// For FindBroken: a gadget and a broken variant, in the order shown.
    std::vector<const Gadget*> gadgets = {};
};

inline constexpr int mostExercises = 100;

/// All different, and dependent on the seed alone. With a route the three kinds take turns, and
/// without one they are the game's own positions. The two answers are mixed as evenly as can be.
/// Refuses (see `guarded`) if there are too few.
std::vector<Exercise> makeExercises(const Catalog& catalog, const Game& game, const Route* route,
                                    std::uint32_t seed, int count, Budget& budget);

}  // namespace gadgetry
