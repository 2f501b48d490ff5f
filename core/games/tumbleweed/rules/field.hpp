#pragma once

#include <array>
#include <vector>

#include "core/board/board.hpp"
#include "core/games/tumbleweed/rules/stone.hpp"

namespace gadgetry::tumbleweed {

/// A cell's place in a Field. Spots sort row by row.
using Spot = Id<struct FieldSpotTag>;

/// The stones of a whole board, with walls round them so that a line of sight needs no bounds.
class Field {
public:
    explicit Field(const Board& board);

    int side() const { return side_; }

    /// The number of spots, the walls round the board included.
    int size() const { return countOf(stones_); }

    bool contains(Cell cell) const;

    Spot spotOf(Cell cell) const { return Spot((cell.y + side_) * stride() + cell.x + side_); }

    Cell cellOf(Spot spot) const {
        return {spot.value % stride() - side_, spot.value / stride() - side_};
    }

    Stone operator[](Spot spot) const { return stones_[spot.value]; }

    void put(Spot spot, Stone stone) { stones_[spot.value] = stone; }

    /// By the directions of hexSteps.
    Spot next(Spot spot, int direction) const { return Spot(spot.value + steps_[direction]); }

    /// The first stone or wall that way.
    Spot seenFrom(Spot spot, int direction) const;
    int sight(Spot spot, Colour colour) const;
    /// The sight of every spot at once, by its value.
    std::vector<std::uint8_t> sights(Colour colour) const;
    /// Appends the spots on which that side may put a stone, in order.
    void placements(Colour colour, std::vector<Spot>& spots) const;

    int count(Colour colour) const;
    /// The empty cells that see this side more often than the other.
    int controlled(Colour colour) const;

private:
    int stride() const { return 2 * side_ + 1; }

    int side_;
    std::array<int, 6> steps_{};
    std::vector<Stone> stones_;
};

inline Stone stoneAt(const Board& board, Cell cell) {
    return stoneOf(board.ground(cell));
}

/// The cell of the first stone that way, or the first one off the board.
Cell seenFrom(const Board& board, Cell cell, Cell step);
/// For a few questions about a board too large to copy into a Field.
int sightOn(const Board& board, Cell cell, Colour colour);
bool mayPlace(const Board& board, Cell cell, Colour colour);

}  // namespace gadgetry::tumbleweed
