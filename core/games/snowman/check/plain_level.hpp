#pragma once

#include <compare>
#include <vector>

#include "core/board/direction.hpp"
#include "core/check/referee.hpp"

namespace gadgetry::snowman {

/// The rules of Snowman once more, for the checkers. Nothing here is shared with play or with a
/// search. Cells are numbered row by row, in a grid with a ring of wall added.
class PlainLevel {
public:
    struct PlainBall {
        int cell = 0;
        int size = 0;

        auto operator<=>(const PlainBall&) const = default;
    };

    /// All that play changes but the player. Both lists are sorted, so the top of a stack is its
    /// first ball.
    struct Layout {
        std::vector<PlainBall> balls = {};
        std::vector<int> clearedOfSnow = {};

        int heightAt(int cell) const;
        Key key() const;
    };

    /// The board must be valid.
    explicit PlainLevel(const Board& board);

    int sizes() const { return sizes_; }

    bool allowsMixedHeights() const { return isMixed_; }

    int cellCount() const { return countOf(ground_); }

    int player() const { return player_; }

    const Layout& start() const { return start_; }

    /// Any cell off the board is the same wall.
    int numberOf(Cell cell) const;

    Cell cellOf(int cell) const { return {cell % width_ - 1, cell / width_ - 1}; }

    int beside(int cell, Direction direction) const {
        return cell + stepOf(direction).x + stepOf(direction).y * width_;
    }

    bool isWall(int cell) const;
    bool hadSnow(int cell) const;

    /// The top ball of that cell goes that way. False, with nothing changed, if it cannot.
    bool push(Layout& layout, int cell, Direction direction) const;
    bool isFinished(const Layout& layout) const;

private:
    Extent extent_;
    int width_;
    int sizes_;
    bool isMixed_;
    std::vector<GroundKind> ground_;
    int player_ = 0;
    Layout start_;
};

std::unique_ptr<Referee> plainReferee(const Board& board);

}  // namespace gadgetry::snowman
