#include "core/games/lemmings/reduction/parts.hpp"

#include <algorithm>

namespace gadgetry::lemmings {
namespace {

void digClimb(Cell foot, int top, const GroundWriter& write) {
    for (int y = foot.y; y > top; --y) {
        const bool toRight = (foot.y - y) % 2 == 0;
        write({foot.x, y}, 1, toRight ? rampToRight : air);
        write({foot.x + 1, y}, 1, toRight ? air : rampToLeft);
    }
    write({foot.x, top}, 2, girder);
}

/// Girders on alternate sides break the fall.
void digDescent(Cell top, int bottom, const GroundWriter& write) {
    for (int depth = 0; top.y + depth <= bottom; ++depth) {
        write(top + Cell{0, depth}, 2, air);
        if (depth > 0 && depth % 2 == 0 && top.y + depth < bottom) {
            write(top + Cell{depth / 2 % 2, depth}, 1, girder);
        }
    }
}

}  // namespace

Cell gateOf(Direction side) {
    constexpr int last = roomExtent.width - 1;
    constexpr std::array<Cell, 4> gates = {{{0, 3}, {last, 1}, {last, 3}, {last, 5}}};
    return gates[indexOf(side)];
}

const char* roleOf(const Room& room) {
    if (room.isEnd) {
        return "end";
    }
    const auto isOut = [](const auto& arm) { return arm.second == Arm::Out; };
    return std::ranges::count_if(room.arms, isOut) > 1 ? "fork" : "merge";
}

Board stencilOf(const Room& room, Board drawing) {
    Board stencil = std::move(drawing);
    for (const Direction side : allDirections) {
        const Cell gate = gateOf(side);
        const auto arm = room.arms.find(side);
        stencil.setStack(ElementId::of(gate), {});
        if (arm == room.arms.end()) {
            stencil.setGround(gate, 1, steel);
        } else if (arm->second == Arm::In) {
            // From inside, this ramp ends at the ceiling.
            stencil.setGround(gate, 1, side == Direction::Left ? rampToLeft : rampToRight);
        } else {
            stencil.setGround(gate, 1, air);
            stencil.setStack(ElementId::of(gate), {{earthPiece}});
        }
    }
    return stencil;
}

void digPassage(const std::vector<Cell>& corners, const GroundWriter& write) {
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        const Cell from = corners[leg - 1];
        const Cell to = corners[leg];
        if (from.y == to.y) {
            write({std::min(from.x, to.x), from.y}, std::abs(to.x - from.x) + 1, air);
        }
    }
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        if (corners[leg].y < corners[leg - 1].y) {
            digClimb(corners[leg - 1], corners[leg].y, write);
        } else if (corners[leg].y > corners[leg - 1].y) {
            digDescent(corners[leg - 1], corners[leg].y, write);
        }
    }
}

}  // namespace gadgetry::lemmings
