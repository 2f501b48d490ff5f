#include "core/games/lode_runner/outlook.hpp"

#include <algorithm>
#include <deque>

namespace gadgetry::lode {
namespace {

constexpr std::array<Cell, 9> surroundings = {
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

}  // namespace

Outlook::Outlook(const Mine& mine, const tiles::State& state)
    : mine_(mine), state_(state), extent_(mine.board().extent()), marks_(extent_.cells()) {
    for (const Cell cell : mine.changingCells()) {
        if (mine.at(state, cell) > brick) {
            add(cell, Hole);
        }
    }
    for (const tiles::Actor& guard : state.actors) {
        add(guard.at, Guard);
    }
    add(state.avatar, Runner);
    while (!waiting_.empty()) {
        const auto [cell, who] = waiting_.back();
        waiting_.pop_back();
        spreadFrom(cell, who);
    }
}

std::size_t Outlook::placeOf(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * extent_.width + cell.x;
}

bool Outlook::has(Cell cell, Mark mark) const {
    return extent_.contains(cell) && (marks_[placeOf(cell)] & mark) != 0;
}

bool Outlook::mayBeOpen(Cell cell) const {
    return !mine_.isWall(cell) && (!isBrick(cell) || has(cell, Hole));
}

bool Outlook::maySupport(Cell cell) const {
    const GroundKind under = mine_.board().ground(cell + below);
    return mine_.board().ground(cell) != air || under == rock || under == ladder ||
           isBrick(cell + below) || has(cell + below, Guard);
}

bool Outlook::mayStep(Cell from, Direction direction) const {
    if (!mayBeOpen(from + stepOf(direction))) {
        return false;
    }
    return direction == Direction::Up ? mine_.board().ground(from) == ladder
                                      : direction == Direction::Down || maySupport(from);
}

void Outlook::add(Cell cell, Mark mark) {
    if (has(cell, mark)) {
        return;
    }
    marks_[placeOf(cell)] |= mark;
    if (mark == Runner) {
        waiting_.emplace_back(cell, Runner);
        return;
    }
    // A new hole or foothold may let those around it go further.
    for (const Cell offset : surroundings) {
        for (const Mark who : {Runner, Guard}) {
            if (has(cell + offset, who)) {
                waiting_.emplace_back(cell + offset, who);
            }
        }
    }
}

void Outlook::spreadFrom(Cell cell, Mark who) {
    for (const Direction direction : allDirections) {
        if (!mayStep(cell, direction)) {
            continue;
        }
        const Cell next = cell + stepOf(direction);
        add(next, who);
        if (who == Runner && next.y == cell.y && isBrick(next + below)) {
            add(next + below, Hole);
        }
    }
}

bool Outlook::isHopeless() const {
    return !has(mine_.exit(), Runner) || std::ranges::any_of(mine_.changingCells(), [&](Cell cell) {
        return mine_.at(state_, cell) == gold && !has(cell, Runner);
    });
}

std::vector<std::uint8_t> Outlook::ticksToTrouble() const {
    std::vector<std::uint8_t> ticks(marks_.size(), holeTicks);
    std::deque<Cell> queue;
    const auto reach = [&](Cell cell, int count) {
        if (has(cell, Runner) && count < ticks[placeOf(cell)]) {
            ticks[placeOf(cell)] = static_cast<std::uint8_t>(count);
            queue.push_back(cell);
        }
    };
    for (Cell cell; cell.y < extent_.height; ++cell.y) {
        for (cell.x = 0; cell.x < extent_.width; ++cell.x) {
            if (isBrick(cell) || has(cell, Guard)) {
                std::ranges::for_each(surroundings, [&](Cell offset) { reach(cell + offset, 0); });
            }
        }
    }
    for (; !queue.empty(); queue.pop_front()) {
        for (const Direction direction : allDirections) {
            const Cell from = queue.front() - stepOf(direction);
            if (mayStep(from, direction)) {
                reach(from, ticks[placeOf(queue.front())] + 1);
            }
        }
    }
    return ticks;
}

}  // namespace gadgetry::lode
