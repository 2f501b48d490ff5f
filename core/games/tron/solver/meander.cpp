#include "core/games/tron/solver/meander.hpp"

#include <unordered_set>

#include "core/board/direction.hpp"

namespace gadgetry::tron {

std::vector<Cell> meander(const std::vector<Cell>& course,
                          const std::function<bool(Cell)>& isOpen) {
    const auto numberOf = [](Cell cell) { return std::int64_t{cell.y} * (1 << 30) + cell.x; };
    std::unordered_set<std::int64_t> taken;
    for (const Cell cell : course) {
        taken.insert(numberOf(cell));
    }
    const auto isLeft = [&](Cell cell) { return isOpen(cell) && !taken.contains(numberOf(cell)); };
    std::vector<Cell> done;
    std::vector<Cell> ahead(course.rbegin(), course.rend());
    while (ahead.size() > 1) {
        const Cell here = ahead.back();
        const Cell next = ahead[ahead.size() - 2];
        ahead.pop_back();
        const Cell right = stepOf(turned(directionFrom(here, next), 1));
        const Cell side = isLeft(here + right) && isLeft(next + right) ? right : Cell() - right;
        if (isLeft(here + side) && isLeft(next + side)) {
            taken.insert({numberOf(here + side), numberOf(next + side)});
            ahead.insert(ahead.end(), {next + side, here + side, here});
        } else {
            done.push_back(here);
        }
    }
    done.push_back(ahead.back());
    return done;
}

}  // namespace gadgetry::tron
