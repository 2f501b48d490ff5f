#include "core/games/tumbleweed/rules/field.hpp"

#include <algorithm>

#include "core/board/hex.hpp"

namespace gadgetry::tumbleweed {

Field::Field(const Board& board)
    : side_(hexagonSide(board.extent())),
      stones_(static_cast<std::size_t>(stride()) * stride(), wallStone) {
    std::ranges::transform(hexSteps, steps_.begin(),
                           [this](Cell step) { return step.y * stride() + step.x; });
    for (int y = 1 - side_; y < side_; ++y) {
        const Run row = hexagonRow(side_, y);
        for (Cell cell = row.first.cell(); row.contains(ElementId::of(cell)); ++cell.x) {
            put(spotOf(cell), stoneAt(board, cell));
        }
    }
}

bool Field::contains(Cell cell) const {
    return hexDistance({}, cell) < side_;
}

Spot Field::seenFrom(Spot spot, int direction) const {
    do {
        spot = next(spot, direction);
    } while ((*this)[spot].empty());
    return spot;
}

int Field::sight(Spot spot, Colour colour) const {
    int seen = 0;
    for (int direction = 0; direction < countOf(steps_); ++direction) {
        seen += (*this)[seenFrom(spot, direction)].colour() == colour ? 1 : 0;
    }
    return seen;
}

std::vector<std::uint8_t> Field::sights(Colour colour) const {
    std::vector<std::uint8_t> seen(stones_.size());
    const Stone* const stones = stones_.data();
    std::uint8_t* const counts = seen.data();
    for (int from = 0, end = size(); from < end; ++from) {
        if (stones[from].colour() != colour) {
            continue;
        }
        for (const int step : steps_) {
            int at = from;
            do {
                at += step;
                ++counts[at];
            } while (stones[at].empty());
        }
    }
    return seen;
}

void Field::placements(Colour colour, std::vector<Spot>& spots) const {
    const std::vector<std::uint8_t> seen = sights(colour);
    for (int at = 0, end = size(); at < end; ++at) {
        if (seen[at] > stones_[at].strength()) {
            spots.emplace_back(at);
        }
    }
}

int Field::count(Colour colour) const {
    return static_cast<int>(std::ranges::count(stones_, colour, &Stone::colour));
}

int Field::controlled(Colour colour) const {
    const std::vector<std::uint8_t> own = sights(colour);
    const std::vector<std::uint8_t> other = sights(rival(colour));
    int cells = 0;
    for (int at = 0; at < size(); ++at) {
        cells += stones_[at].empty() && own[at] > other[at] ? 1 : 0;
    }
    return cells;
}

Cell seenFrom(const Board& board, Cell cell, Cell step) {
    do {
        cell = cell + step;
    } while (board.ground(cell) == emptyGround);
    return cell;
}

int sightOn(const Board& board, Cell cell, Colour colour) {
    return static_cast<int>(std::ranges::count_if(hexSteps, [&](Cell step) {
        return stoneAt(board, seenFrom(board, cell, step)).colour() == colour;
    }));
}

bool mayPlace(const Board& board, Cell cell, Colour colour) {
    return sightOn(board, cell, colour) > stoneAt(board, cell).strength();
}

}  // namespace gadgetry::tumbleweed
