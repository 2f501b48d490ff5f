#pragma once

#include <array>
#include <deque>
#include <map>
#include <vector>

#include "core/games/hive/hive.hpp"

namespace gadgetry::hive {

using HexId = Id<struct PlainHexTag>;

/// The pieces on an unbounded table, and where each may go: the rules of Hive once more, for the
/// checker. Nothing here is shared with play or with a search.
class PlainTable {
public:
    struct Bug {
        PieceKind kind;
        Side side = white;

        bool operator==(const Bug&) const = default;
    };

    /// A hex gets its number when it is first asked for.
    HexId hexAt(Cell cell);
    HexId beside(HexId hex, int direction);

    int hexCount() const { return countOf(hexes_); }

    Cell cellOf(HexId hex) const { return hexes_[hex.value].cell; }

    /// Bottom to top.
    std::vector<Bug>& operator[](HexId hex) { return hexes_[hex.value].stack; }

    const std::vector<Bug>& operator[](HexId hex) const { return hexes_[hex.value].stack; }

    int height(HexId hex) const { return countOf((*this)[hex]); }

    std::array<HexId, 6> around(HexId hex);

    /// One Hive: by hex, whether the other occupied ones fall apart without it.
    std::vector<bool> cutHexes(HexId someOccupied);
    /// Where the top piece can go by itself, if it is free to leave.
    std::vector<HexId> ownMoves(HexId from);
    /// Whether the piece on that hex has the Pillbug's power.
    bool canThrow(HexId hex);
    /// Freedom to Move, at any height, for a piece that has been lifted off.
    bool canCross(HexId from, int direction);

private:
    struct Hex {
        Cell cell;
        std::vector<Bug> stack = {};
        /// Negative until it is asked for.
        std::array<int, 6> neighbours = {-1, -1, -1, -1, -1, -1};
    };

    enum class Onto : std::uint8_t { Ground, Hive, Either };

    std::vector<HexId> steps(HexId from, Onto onto);
    std::vector<HexId> walks(HexId from, const std::vector<Onto>& pattern);
    std::vector<HexId> antMoves(HexId from);
    std::vector<HexId> jumps(HexId from);
    std::vector<HexId> movesAs(PieceKind kind, HexId from);

    std::deque<Hex> hexes_;
    std::map<std::pair<int, int>, HexId> numbers_;
};

}  // namespace gadgetry::hive
