#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/board/board.hpp"
#include "core/games/tumbleweed/rules/stone.hpp"

namespace gadgetry::tumbleweed {

/// Some cells of a board, and who may put a stone where: the rules of Tumbleweed once more, for
/// the checkers. Nothing here is shared with play or with a search.
///
/// Cells go by numbers, row by row. The numbers below `first` stand for all that lies round them:
/// a wall, a red stone and a white stone, none of which ever changes.
class PlainBoard {
public:
    static constexpr int first = 3;
    /// A flag for each number.
    using Marks = std::vector<char>;

    explicit PlainBoard(const Board& board);

    /// Only the cells of that sorted list. Each other one shows the stone that `outside` gives it.
    template <class Outside>
    PlainBoard part(const std::vector<int>& kept, const Outside& outside) const {
        PlainBoard result;
        for (const int cell : kept) {
            result.cells_.push_back(cells_[cell]);
            result.stones.push_back(stones[cell]);
            std::array<int, 6>& around = result.neighbours_.emplace_back(neighbours_[cell]);
            for (int& next : around) {
                const auto found = std::ranges::lower_bound(kept, next);
                if (found != kept.end() && *found == next) {
                    next = first + static_cast<int>(found - kept.begin());
                } else if (next >= first) {
                    next = standInFor(outside(next));
                }
            }
        }
        return result;
    }

    int end() const { return countOf(stones); }

    Cell cellOf(int cell) const { return cells_[cell]; }

    std::optional<int> numberOf(Cell cell) const;

    const std::array<int, 6>& neighbours(int cell) const { return neighbours_[cell]; }

    int sight(int cell, Colour colour) const;
    /// The stone that this side may put there.
    std::optional<Stone> placement(int cell, Colour colour) const;
    /// Red's score less White's.
    int margin(bool controlScores) const;

    /// The cells that a side would come to hold if it alone moved, and kept off some. No play gives
    /// it any other. If it keeps off all that the other side can reach, it is sure of the result.
    Marks reach(Colour colour, const Marks& avoided = {}) const;
    /// The cells whose owner can still change.
    std::vector<int> changeable() const;

    std::vector<Stone> stones = {
        wallStone, {Colour::Red, fullStrength}, {Colour::White, fullStrength}};

private:
    PlainBoard() = default;

    static int standInFor(Stone stone) {
        return worth(stone.colour()) == 0 ? 0 : static_cast<int>(stone.colour());
    }

    std::vector<Cell> cells_ = std::vector<Cell>(first);
    std::vector<std::array<int, 6>> neighbours_ = std::vector<std::array<int, 6>>(first);
};

}  // namespace gadgetry::tumbleweed
