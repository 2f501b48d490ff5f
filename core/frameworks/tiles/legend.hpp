#pragma once

#include <string_view>
#include <vector>

#include "core/base/json.hpp"
#include "core/base/random.hpp"
#include "core/board/patch.hpp"

namespace gadgetry::tiles {

/// How a game's levels are written. Rows of symbols hold what they can, and a list of things the
/// rest.
struct Legend {
    struct Symbol {
        char letter;
        GroundKind ground;
        std::optional<Piece> piece = {};
    };

    struct Thing {
        std::string_view name;
        int variants = 1;
        /// Any number of them can share a cell.
        bool crowds = false;
    };

    /// Every ground has one without a piece.
    std::vector<Symbol> symbols;
    /// In the palette's order.
    std::vector<Thing> things;
    std::vector<std::string_view> links = {};

    const Symbol* find(char letter) const;
    /// For a level in the source. Row y's character x is cell (x, y).
    Board draw(BoardKind kind, const std::vector<std::string>& rows) const;
};

/// Rows of letters drawn from `bag`, with each of `singles` then put on a cell of its own.
std::vector<std::string> randomRows(Random& random, Extent extent, std::string_view bag,
                                    std::string_view singles);

/// Reading refuses (see `guarded`).
Board readLevel(const JsonView& position, BoardKind kind, const Palette& palette,
                const Legend& legend);
void writeLevel(const Board& board, const Palette& palette, const Legend& legend, Json& position);

}  // namespace gadgetry::tiles
