#pragma once

#include "core/frameworks/tours/slot_layout.hpp"

namespace gadgetry::tron {

/// The start is a square of this many cells on each side of the player.
inline constexpr int startRadius = 1;

/// The outcome of the paper's two scalings.
struct Scales {
    /// A location has this many cells on each side of its centre. It outweighs what one choice of
    /// paths can gain over another.
    int radius = 0;
    /// The distance between lattice points, which leaves room in each face for its opponent.
    int pitch = 0;
    /// The tick in which all opponents crash. A ride that misses a location is shorter, and a tour
    /// is not.
    int race = 0;

    int side() const { return 2 * radius + 1; }

    /// An opponent's last rectangle keeps this far from the lattice points at its ends.
    int rectangleInset() const { return radius + 3; }

    int rectangleWidth() const { return pitch - 2 * rectangleInset() + 1; }

    int mostRectangleRows() const { return pitch - 3; }
};

/// The smallest that work for a layout of pitch 1. Refuses (see `guarded`) if no board is that
/// large.
Scales scalesFor(const tours::SlotLayout& unit);

}  // namespace gadgetry::tron
