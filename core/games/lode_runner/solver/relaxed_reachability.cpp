#include "core/games/lode_runner/solver/relaxed_reachability.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/base/interruption.hpp"

namespace gadgetry::lode {
namespace {

constexpr std::array<Cell, 9> surroundings = {
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

}  // namespace

RelaxedReachability::RelaxedReachability(const LodeRunnerPhysics& physics,
                                         const tiles::State& state)
    : physics_(physics),
      state_(state),
      extent_(physics.board().extent()),
      marks_(extent_.cells()),
      guards_(extent_.cells(), nobody) {
    for (const Cell cell : physics.changingCells()) {
        if (physics.at(state, cell) > brick) {
            addHole(cell);
        }
    }
    for (int guard = 0; guard < countOf(state.actors); ++guard) {
        addGuard(state.actors[guard].at, guard + 1);
    }
    addRunner(state.avatar);
    while (!waiting_.empty()) {
        interruptionPoint();
        const Cell cell = waiting_.back();
        waiting_.pop_back();
        spreadFrom(cell);
    }
}

std::size_t RelaxedReachability::placeOf(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * extent_.width + cell.x;
}

bool RelaxedReachability::has(Cell cell, Mark mark) const {
    return extent_.contains(cell) && (marks_[placeOf(cell)] & mark) != 0;
}

RelaxedReachability::Who RelaxedReachability::guardAt(Cell cell) const {
    return extent_.contains(cell) ? guards_[placeOf(cell)] : nobody;
}

bool RelaxedReachability::mayBeOpen(Cell cell) const {
    return !physics_.isWall(cell) && (!isBrick(cell) || has(cell, Hole));
}

bool RelaxedReachability::maySupport(Cell cell, Who who) const {
    const GroundKind under = physics_.board().ground(cell + below);
    if (under == rock || under == ladder || physics_.board().ground(cell) != air ||
        isBrick(cell + below)) {
        return true;
    }
    const Who carrier = guardAt(cell + below);
    return carrier != nobody && (carrier != who || who == anybody);
}

bool RelaxedReachability::mayStep(Cell from, Direction direction, Who who) const {
    if (!mayBeOpen(from + stepOf(direction))) {
        return false;
    }
    return direction == Direction::Up ? physics_.board().ground(from) == ladder
                                      : direction == Direction::Down || maySupport(from, who);
}

void RelaxedReachability::addRunner(Cell cell) {
    if (!has(cell, Runner)) {
        marks_[placeOf(cell)] |= Runner;
        waiting_.push_back(cell);
    }
}

void RelaxedReachability::addHole(Cell cell) {
    if (!has(cell, Hole)) {
        marks_[placeOf(cell)] |= Hole;
        revisitAround(cell);
    }
}

void RelaxedReachability::addGuard(Cell cell, Who who) {
    Who& known = guards_[placeOf(cell)];
    if (known != who && known != anybody) {
        known = known == nobody ? who : anybody;
        revisitAround(cell);
    }
}

void RelaxedReachability::revisitAround(Cell cell) {
    for (const Cell offset : surroundings) {
        if (has(cell + offset, Runner) || guardAt(cell + offset) != nobody) {
            waiting_.push_back(cell + offset);
        }
    }
}

void RelaxedReachability::spreadFrom(Cell cell) {
    const Who guard = guardAt(cell);
    const bool hasRunner = has(cell, Runner);
    for (const Direction direction : allDirections) {
        const Cell next = cell + stepOf(direction);
        if (guard != nobody && mayStep(cell, direction, guard)) {
            addGuard(next, guard);
        }
        if (hasRunner && mayStep(cell, direction, anybody)) {
            addRunner(next);
            if (next.y == cell.y && isBrick(next + below)) {
                addHole(next + below);
            }
        }
    }
}

bool RelaxedReachability::isHopeless() const {
    return !has(physics_.exit(), Runner) ||
           std::ranges::any_of(physics_.changingCells(), [&](Cell cell) {
               return physics_.at(state_, cell) == gold && !has(cell, Runner);
           });
}

std::vector<std::uint8_t> RelaxedReachability::ticksToTrouble() const {
    std::vector<std::uint8_t> ticks(marks_.size(), holeTicks);
    Flood<Cell> flood;
    const auto reach = [&](Cell cell, int count) {
        if (has(cell, Runner) && count < ticks[placeOf(cell)]) {
            ticks[placeOf(cell)] = static_cast<std::uint8_t>(count);
            flood.add(cell);
        }
    };
    for (Cell cell; cell.y < extent_.height; ++cell.y) {
        for (cell.x = 0; cell.x < extent_.width; ++cell.x) {
            if (isBrick(cell) || guardAt(cell) != nobody) {
                std::ranges::for_each(surroundings, [&](Cell offset) { reach(cell + offset, 0); });
            }
        }
    }
    for (const Cell cell : flood) {
        for (const Direction direction : allDirections) {
            const Cell from = cell - stepOf(direction);
            if (mayStep(from, direction, anybody)) {
                reach(from, ticks[placeOf(cell)] + 1);
            }
        }
    }
    return ticks;
}

}  // namespace gadgetry::lode
