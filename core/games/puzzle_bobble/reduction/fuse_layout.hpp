#pragma once

#include "core/board/element.hpp"
#include "core/games/puzzle_bobble/reduction/combs.hpp"

namespace gadgetry::bobble {

/// Places are counted in half hexes from the line of variables, and in rows upwards. On a hex the
/// two numbers are both even or both odd.
constexpr Cell hexAtPlace(int across, int row) {
    return {(across + row) / 2, -row};
}

/// Bare ones are broken on purpose: two spare shots cut them.
enum class Fuses : std::uint8_t { Shielded, Bare };

/// Where the variables and clauses of a formula go.
struct FuseLayout {
    /// A trunk of rainbow bubbles, from which the fuses branch off.
    struct Trunk {
        /// Even, and odd.
        int bottom = 0;
        int top = 0;
    };

    static constexpr int trunkRadius = 4;

    /// The formula's order must let it be drawn.
    FuseLayout(const Formula& formula, Fuses fuses);

    /// Where the lowest of a fuse's three rows ends.
    static int fuseEnd(const Comb& comb) { return 10 + 14 * comb.depth; }

    std::vector<Comb> combs;
    /// By comb and leg: the lowest row of its fuse, which is even.
    std::vector<std::vector<int>> legRows;
    /// By rank.
    std::vector<Trunk> trunks;
    /// Nothing lies further from the line, or higher.
    int reach = 0;
    int height = 0;
};

}  // namespace gadgetry::bobble
