#include "core/games/skweek/floor.hpp"

#include <algorithm>

namespace gadgetry::skweek {
namespace {

using tiles::State;

tiles::Code codeOf(GroundKind ground) {
    return static_cast<tiles::Code>(ground.value);
}

}  // namespace

Floor::Floor(const Board& board) : Walker(board, game().descriptor().palette, furballPiece) {
    for (const Cell cell : boxCells({{}, board.extent()})) {
        if (needsPaint(codeOf(board.ground(cell)))) {
            track(cell, codeOf(board.ground(cell)));
        }
    }
    countInStock(countOf(changingCells()));
}

Message Floor::obstacle(const State& state, tiles::Move move) const {
    return isWall(state.avatar + stepOf(directionOf(move))) ? wallInTheWay() : Message();
}

void Floor::apply(Turn& turn, tiles::Move move) const {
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

void Floor::depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const {
    edit.setGround(cell, 1, GroundKind(code));
}

int Floor::tasksLeft(const State& state) const {
    return state.stock - (needsPaint(at(state, state.avatar)) ? 1 : 0);
}

bool Floor::isSolved(const State& state) const {
    return state.pose != dead && tasksLeft(state) == 0;
}

bool Floor::isHopeless(const State& state) const {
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
    for (std::vector<Cell> pending = {state.avatar}; !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction direction : allDirections) {
            const Cell next = cell + stepOf(direction);
            if (!isWall(next) && groundAt(state, next) != hole && isNew(next)) {
                reached += needsPaint(at(state, next)) ? 1 : 0;
                pending.push_back(next);
            }
        }
    }
    return reached < tasksLeft(state);
}

Message Floor::status(const State& state) const {
    return msg("skweek", "Blue tiles left: %1").arg(tasksLeft(state));
}

}  // namespace gadgetry::skweek
