#pragma once

#include <array>
#include <bit>
#include <compare>

#include "core/games/hive/hive.hpp"

namespace gadgetry::hive {

/// A hex of a Table's window.
using Spot = Id<struct TableSpotTag>;
inline constexpr Spot nowhere(-1);

/// A set of directions, bit 0 for east and so on clockwise.
using Sides = unsigned;
inline constexpr Sides allSides = 63;

/// By table, because on a plain x86-64 target std::popcount is a call into the library.
inline int sidesIn(Sides sides) {
    static constexpr auto counts = [] {
        std::array<std::uint8_t, allSides + 1> table = {};
        for (Sides set = 0; set <= allSides; ++set) {
            table[set] = static_cast<std::uint8_t>(std::popcount(set));
        }
        return table;
    }();
    return counts[sides];
}

/// The number of unbroken runs in a set of directions. A full ring has none.
inline int arcsIn(Sides sides) {
    return sidesIn(sides & ~((sides << 1 | sides >> 5) & allSides));
}

/// A piece in one byte.
struct Tile {
    std::uint8_t code = 0;

    static Tile of(PieceKind bug, Side side) {
        return {static_cast<std::uint8_t>(bug.value << 1 | static_cast<int>(side))};
    }

    PieceKind bug() const { return PieceKind(code >> 1); }

    Side side() const { return static_cast<Side>(code & 1); }
};

/// A step from one spot to another, a piece from the hand, or with neither spot a pass.
struct Play {
    Spot from = nowhere;
    Spot to = nowhere;
    PieceKind placed = {};

    bool operator==(const Play&) const = default;
};

/// 128 bits that stand for a position, the same in every window and every run.
struct Digest {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    std::string text() const;
    auto operator<=>(const Digest&) const = default;
};

/// A position in a window of the unbounded table, changed by make and undo. Each hex knows which of
/// its neighbours are occupied, and by which colour, so most rules are a look at one hex.
class Table {
public:
    struct alignas(8) Hex {
        std::uint8_t height = 0;
        Tile top;
        Tile ground;
        /// A byte for each side: the neighbours that have that side's piece on top.
        std::uint16_t topped = 0;

        Sides around() const { return (topped | topped >> 8) & allSides; }

        Sides toppedBy(Side side) const {
            return topped >> (8 * static_cast<int>(side)) & allSides;
        }
    };

    /// The board must be valid. The window leaves room for the Hive to grow by `room` hexes each
    /// way.
    Table(const Board& board, int room);

    const Hex& operator[](Spot spot) const { return hexes_[spot.value]; }

    Spot next(Spot spot, int direction) const { return Spot(spot.value + steps_[direction]); }

    int size() const { return countOf(hexes_); }

    Cell cellOf(Spot spot) const {
        return corner_ + Cell{spot.value & ((1 << rowBits_) - 1), spot.value >> rowBits_};
    }

    /// Nowhere for a cell outside the window, or on its very edge.
    Spot spotOf(Cell cell) const;
    /// Whether the moves after a piece has come here might leave the window.
    bool isCramped(Spot spot) const;

    const std::vector<Spot>& occupied() const { return occupied_; }

    /// Bottom to top.
    std::vector<Tile> stackAt(Spot spot) const;

    /// The regions of empty hexes that the Hive encloses.
    int holes() const { return occupied_.empty() ? 0 : 1 - euler_; }

    Side toMove() const { return toMove_; }

    int inHand(Side side, PieceKind bug) const { return hands_[Tile::of(bug, side).code]; }

    int onTable(Side side, PieceKind bug) const { return laid_[Tile::of(bug, side).code]; }

    int piecesOnTable(Side side) const { return pieces_[static_cast<std::size_t>(side)]; }

    bool queenMayOpen() const { return queenMayOpen_; }

    /// The piece that may neither move, nor be thrown, nor throw.
    Spot stunned() const { return lastMoved_; }

    Outcome outcome() const;
    Digest digest() const;

    /// Returns what `undo` needs.
    Spot make(const Play& play);
    void undo(const Play& play, Spot lastMoved);

    /// Hides the top piece from its neighbours while its paths are searched. `lower` puts it back.
    void raise(Spot spot);
    void lower(Spot spot);

    /// The same position in a window with fresh room.
    Table recentred(int room) const;

private:
    void add(Spot spot, Tile tile);
    Tile take(Spot spot);
    void showTop(Spot spot);
    void countSurrounded(Spot spot, int change);
    void flipDigest(Spot spot, int what);

    Cell corner_;
    int rowBits_ = 0;
    std::array<int, 6> steps_ = {};
    std::vector<Hex> hexes_;
    std::vector<Spot> occupied_;
    /// For an occupied spot, where it is in that list.
    std::vector<int> listed_;
    /// The pieces that lie between the ground and the top of a stack, lower ones first.
    std::vector<std::pair<Spot, Tile>> buried_;

    /// Both by tile.
    std::array<int, std::size_t{2} * bugCount> hands_ = {};
    std::array<int, std::size_t{2} * bugCount> laid_ = {};
    /// Both by side.
    std::array<int, 2> pieces_ = {};
    std::array<int, 2> surrounded_ = {};
    /// Hexes, less touching pairs, plus touching triples.
    int euler_ = 0;

    Side toMove_ = white;
    Spot lastMoved_ = nowhere;
    bool hasPillbug_ = false;
    bool queenMayOpen_ = false;
    Digest digest_;
};

}  // namespace gadgetry::hive
