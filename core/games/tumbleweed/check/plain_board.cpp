#include "core/games/tumbleweed/check/plain_board.hpp"

#include "core/base/flood.hpp"
#include "core/board/hex.hpp"

namespace gadgetry::tumbleweed {

PlainBoard::PlainBoard(const Board& board) {
    const int side = hexagonSide(board.extent());
    // By row: the number that a cell in column 0 has, or would have.
    std::vector<int> origins;
    for (int y = 1 - side; y < side; ++y) {
        const Run row = hexagonRow(side, y);
        origins.push_back(end() - row.first.cell().x);
        for (Cell cell = row.first.cell(); board.contains(cell); ++cell.x) {
            interruptibleAppend(cells_, cell);
            stones.push_back(stoneOf(board.ground(cell)));
        }
    }
    neighbours_ = interruptibleVector<std::array<int, 6>>(end());
    for (int cell = first; cell < end(); ++cell) {
        std::ranges::transform(hexSteps, neighbours_[cell].begin(), [&](Cell step) {
            const Cell next = cells_[cell] + step;
            return hexDistance(next, {}) < side ? origins[next.y + side - 1] + next.x : 0;
        });
    }
}

std::optional<int> PlainBoard::numberOf(Cell cell) const {
    const auto found = std::ranges::lower_bound(cells_.begin() + first, cells_.end(),
                                                ElementId::of(cell), {}, &ElementId::of);
    return found != cells_.end() && *found == cell
               ? std::optional(static_cast<int>(found - cells_.begin()))
               : std::nullopt;
}

int PlainBoard::sight(int cell, Colour colour) const {
    int seen = 0;
    for (std::size_t direction = 0; direction < hexSteps.size(); ++direction) {
        int at = cell;
        do {
            at = neighbours_[at][direction];
        } while (stones[at].empty());
        seen += stones[at].colour() == colour ? 1 : 0;
    }
    return seen;
}

std::optional<Stone> PlainBoard::placement(int cell, Colour colour) const {
    const int seen = sight(cell, colour);
    return seen > stones[cell].strength() ? std::optional(Stone(colour, seen)) : std::nullopt;
}

int PlainBoard::margin(bool controlScores) const {
    int margin = 0;
    for (int cell = first; cell < end(); ++cell) {
        margin += worth(stones[cell].colour());
        if (controlScores && stones[cell].empty()) {
            margin += std::clamp(sight(cell, Colour::Red) - sight(cell, Colour::White), -1, 1);
        }
    }
    return margin;
}

/// A side that sees a cell over empty ones can fill those first, so only neighbours count.
PlainBoard::Marks PlainBoard::reach(Colour colour, const Marks& avoided) const {
    Marks held(end());
    held[static_cast<int>(colour)] = 1;
    Flood<int> flood;
    const auto tryToTake = [&](int cell) {
        if (cell < first || held[cell] != 0 || (!avoided.empty() && avoided[cell] != 0)) {
            return;
        }
        int support = 0;
        for (const int next : neighbours_[cell]) {
            support += held[next];
        }
        if (stones[cell].colour() == colour || support > stones[cell].strength()) {
            held[cell] = 1;
            flood.add(cell);
        }
    };
    for (int cell = first; cell < end(); ++cell) {
        tryToTake(cell);
    }
    for (const int cell : flood) {
        std::ranges::for_each(neighbours_[cell], tryToTake);
    }
    return held;
}

std::vector<int> PlainBoard::changeable() const {
    const Marks red = reach(Colour::Red);
    const Marks white = reach(Colour::White);
    std::vector<int> cells;
    for (int cell = first; cell < end(); ++cell) {
        if ((red[cell] != 0 && stones[cell].colour() != Colour::Red) ||
            (white[cell] != 0 && stones[cell].colour() != Colour::White)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

}  // namespace gadgetry::tumbleweed
