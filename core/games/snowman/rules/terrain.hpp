#pragma once

#include "core/board/direction.hpp"
#include "core/games/snowman/snowman.hpp"

namespace gadgetry::snowman {

/// A cell's number in a grid that has a ring of wall added, so that no step leaves it.
using Spot = Id<struct TerrainSpotTag>;

/// The ball on top at `ball` is pushed this way.
struct Push {
    Spot ball;
    Direction direction = Direction::Left;
};

/// The ground of a level as it starts.
class Terrain {
public:
    explicit Terrain(const Board& board);

    int spotCount() const { return countOf(ground_); }

    bool isWall(Spot spot) const { return ground_[spot.value] == wall.value; }

    bool isSnowy(Spot spot) const { return ground_[spot.value] == snow.value; }

    void addWall(Spot spot) { ground_[spot.value] = wall.value; }

    Spot next(Spot spot, Direction direction) const {
        return Spot(spot.value + strides_[indexOf(direction)]);
    }

    /// Whether the walls let a ball go this way: it needs room ahead, and the player room behind.
    bool canRoll(Spot spot, Direction direction) const {
        return !isWall(next(spot, direction)) && !isWall(next(spot, opposite(direction)));
    }

    Spot spotOf(Cell cell) const { return Spot((cell.y + 1) * width_ + cell.x + 1); }

    Cell cellOf(Spot spot) const { return {spot.value % width_ - 1, spot.value / width_ - 1}; }

private:
    int width_;
    std::array<int, 4> strides_;
    std::vector<std::uint8_t> ground_;
};

}  // namespace gadgetry::snowman
