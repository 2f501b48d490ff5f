#include "core/games/tumbleweed/solver/evaluation.hpp"

#include <algorithm>

#include "core/board/hex.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// For the mover, of a cell that sees so many stones of each side.
int valueOfCell(Stone stone, Colour mover, int own, int other) {
    constexpr int byOneLine = 11;
    constexpr int threatened = 5;
    if (stone.colour() == mover) {
        return other > std::max(stone.strength(), own) ? -threatened : cellValue;
    }
    if (stone.colour() == rival(mover)) {
        return own > std::max(stone.strength(), other) ? byOneLine : -cellValue;
    }
    if (std::max(own, other) <= stone.strength() || own == other) {
        return 0;
    }
    const int lead = std::abs(own - other) > 1 ? cellValue : byOneLine;
    return own > other ? lead : -lead;
}

}  // namespace

int evaluate(const Field& field, Colour mover) {
    constexpr int byNearness = 6;
    const std::vector<std::uint8_t> own = field.sights(mover);
    const std::vector<std::uint8_t> other = field.sights(rival(mover));
    std::vector<int> values(static_cast<std::size_t>(field.size()));
    std::vector<Spot> open;
    open.reserve(values.size());
    int total = 0;
    for (Spot spot; spot.value < field.size(); ++spot.value) {
        if (field[spot] == wallStone) {
            continue;
        }
        values[spot.value] = valueOfCell(field[spot], mover, own[spot.value], other[spot.value]);
        total += values[spot.value];
        if (values[spot.value] == 0 && field[spot].empty()) {
            open.push_back(spot);
        }
    }
    // The open cells take the side of their neighbours, ring by ring.
    std::vector<std::pair<Spot, int>> ring;
    ring.reserve(open.size());
    do {
        ring.clear();
        std::erase_if(open, [&](Spot spot) {
            int pull = 0;
            for (int direction = 0; direction < countOf(hexSteps); ++direction) {
                pull += values[field.next(spot, direction).value];
            }
            if (pull != 0) {
                ring.emplace_back(spot, std::clamp(pull, -byNearness, byNearness));
            }
            return pull != 0;
        });
        for (const auto& [spot, value] : ring) {
            values[spot.value] = value;
            total += value;
        }
    } while (!ring.empty());
    return total;
}

}  // namespace gadgetry::tumbleweed
