#include <algorithm>

#include "core/base/interruption.hpp"
#include "core/games/pipe_mania/rules/physics.hpp"

namespace gadgetry::pipes {
namespace {

/// A cell on the path of Tarjan's search for bridges.
struct Probe {
    Cell cell;
    std::optional<Direction> cameBy;
    int order;
    /// The earliest cell that this one, or any below it, touches.
    int low;
    /// The tiles that hang together with it without a bridge, and the best that lies beyond one.
    int own;
    int beyond = 0;
    std::size_t directionsTried = 0;
};

int passesOver(const PipePhysics& level, const tiles::State& state, Cell cell) {
    const bool canBeCrossed = std::ranges::none_of(
        allDirections, [&](Direction direction) { return level.isWall(cell + stepOf(direction)); });
    return level.at(state, cell) == 0 && canBeCrossed ? 2 : 1;
}

bool isPassable(const PipePhysics& level, const tiles::State& state, Cell cell,
                Direction direction) {
    const auto isFree = [&](Cell end, Direction side) {
        return end == state.avatar ? (level.at(state, end) & openingTo(side)) == 0
                                   : level.canEnter(state, end, side);
    };
    return isFree(cell, direction) && isFree(cell + stepOf(direction), opposite(direction));
}

}  // namespace

int longestPossible(const PipePhysics& level, const tiles::State& state) {
    const Extent extent = level.board().extent();
    std::vector<int> orders = interruptibleVector<int>(extent.cells());
    const auto orderAt = [&](Cell cell) -> int& {
        return orders[static_cast<std::size_t>(cell.y) * extent.width + cell.x];
    };
    int met = orderAt(state.avatar) = 1;
    std::vector<Probe> path = {
        {state.avatar, {}, met, met, passesOver(level, state, state.avatar)}};
    while (path.size() > 1 || path.back().directionsTried < allDirections.size()) {
        Probe& probe = path.back();
        if (probe.directionsTried == allDirections.size()) {
            Probe& parent = path[path.size() - 2];
            const bool isBridge = probe.low > parent.order;
            parent.own += isBridge ? 0 : probe.own;
            parent.beyond = std::max(parent.beyond, probe.beyond + (isBridge ? probe.own : 0));
            parent.low = std::min(parent.low, probe.low);
            path.pop_back();
            continue;
        }
        const Direction direction = allDirections[probe.directionsTried++];
        const Cell next = probe.cell + stepOf(direction);
        if (probe.cameBy == opposite(direction) ||
            !isPassable(level, state, probe.cell, direction)) {
            continue;
        }
        if (orderAt(next) > 0) {
            probe.low = std::min(probe.low, orderAt(next));
        } else {
            orderAt(next) = ++met;
            interruptibleAppend(path, {next, direction, met, met, passesOver(level, state, next)});
        }
    }
    return path.back().own + path.back().beyond;
}

}  // namespace gadgetry::pipes
