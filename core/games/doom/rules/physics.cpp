#include "core/games/doom/rules/physics.hpp"

namespace gadgetry::doom {

DoomPhysics::DoomPhysics(const Board& board)
    : DoorLevel(board, game().descriptor().palette, {marinePiece, exitPiece, sectorPiece}, "lurd") {
}

int DoomPhysics::heightAt(const tiles::State& state, Cell cell) const {
    if (canChange(cell)) {
        return isClosed(state, cell) ? 2 : 0;
    }
    return lowFloor.value - board().ground(cell).value;
}

Message DoomPhysics::obstacle(const tiles::State& state, tiles::Move move) const {
    const Cell target = state.avatar + stepOf(directionOf(move));
    if (isWall(target)) {
        return wallInTheWay();
    }
    if (heightAt(state, target) > heightAt(state, state.avatar) + 1) {
        return msg("doom", "That is too high to step onto.");
    }
    return {};
}

void DoomPhysics::crossSide(Turn& turn, Cell cell, Direction side) const {
    const Piece* line = board().piece(ElementId::of(cell), linePiece);
    if (line != nullptr && static_cast<Direction>(line->variant) == side) {
        fire(turn, cell);
    }
}

void DoomPhysics::apply(Turn& turn, tiles::Move move) const {
    const Direction direction = directionOf(move);
    crossSide(turn, turn.state.avatar, direction);
    turn.state.avatar = turn.state.avatar + stepOf(direction);
    crossSide(turn, turn.state.avatar, opposite(direction));
}

}  // namespace gadgetry::doom
