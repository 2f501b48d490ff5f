#include "core/games/skweek/rules/physics.hpp"

#include <algorithm>

#include "core/board/cell_flood.hpp"

namespace gadgetry::skweek {
namespace {

using tiles::State;

tiles::Code codeOf(GroundKind ground) {
    return static_cast<tiles::Code>(ground.value);
}

}  // namespace

SkweekPhysics::SkweekPhysics(const Board& board)
    : Walker(board, game().descriptor().palette, furballPiece) {
    for (const Cell cell : boxCells({{}, board.extent()})) {
        if (needsPaint(codeOf(board.ground(cell)))) {
            track(cell, codeOf(board.ground(cell)));
        }
    }
    countInStock(countOf(changingCells()));
}

Message SkweekPhysics::obstacle(const State& state, tiles::Move move) const {
    return isWall(state.avatar + stepOf(directionOf(move))) ? wallInTheWay() : Message();
}

void SkweekPhysics::apply(Turn& turn, tiles::Move move) const {
    const Cell step = stepOf(directionOf(move));
    Cell& ball = turn.state.avatar;
    if (needsPaint(turn.at(ball))) {
        turn.set(ball, codeOf(groundAt(turn.state, ball) == cracked ? hole : pink));
        --turn.state.stock;
    }
    do {
        ball = ball + step;
    } while (board().ground(ball) == ice && !isWall(ball + step));
    if (groundAt(turn.state, ball) == blue) {
        turn.set(ball, codeOf(pink));
        --turn.state.stock;
    } else if (groundAt(turn.state, ball) == hole) {
        turn.state.pose = dead;
    }
}

void SkweekPhysics::depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const {
    edit.setGround(cell, 1, GroundKind(code));
}

int SkweekPhysics::tasksLeft(const State& state) const {
    return state.stock - (needsPaint(at(state, state.avatar)) ? 1 : 0);
}

bool SkweekPhysics::isSolved(const State& state) const {
    return state.pose != dead && tasksLeft(state) == 0;
}

bool SkweekPhysics::isHopeless(const State& state) const {
    const Extent extent = board().extent();
    std::vector<bool> seen(extent.cells());
    const auto isNew = [&](Cell cell) {
        auto mark = seen[static_cast<std::size_t>(cell.y) * extent.width + cell.x];
        const bool before = mark;
        mark = true;
        return !before;
    };
    isNew(state.avatar);
    int reached = 0;
    floodCells({state.avatar}, gridSteps, [&](Cell next, Cell /*from*/) {
        const bool isClaimed = !isWall(next) && groundAt(state, next) != hole && isNew(next);
        reached += isClaimed && needsPaint(at(state, next)) ? 1 : 0;
        return isClaimed;
    });
    return reached < tasksLeft(state);
}

Message SkweekPhysics::status(const State& state) const {
    return msg("skweek", "Blue tiles left: %1").arg(tasksLeft(state));
}

}  // namespace gadgetry::skweek
