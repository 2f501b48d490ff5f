#include "core/games/doom/map.hpp"

namespace gadgetry::doom {

Map::Map(const Board& board)
    : DoorLevel(board, game().descriptor().palette, {marinePiece, exitPiece, sectorPiece}, "lurd") {
}

int Map::heightAt(const tiles::State& state, Cell cell) const {
    if (canChange(cell)) {
        return isClosed(state, cell) ? 2 : 0;
    }
    return lowFloor.value - board().ground(cell).value;
}

Message Map::obstacle(const tiles::State& state, tiles::Move move) const {
    const Cell target = state.avatar + stepOf(directionOf(move));
    if (isWall(target)) {
        return wallInTheWay();
    }
    if (heightAt(state, target) > heightAt(state, state.avatar) + 1) {
        return msg("doom", "That is too high to step onto.");
    }
    return {};
}

void Map::crossSide(Turn& turn, Cell cell, Direction side) const {
    const Piece* line = board().piece(ElementId::of(cell), linePiece);
    if (line != nullptr && static_cast<Direction>(line->variant) == side) {
        fire(turn, cell);
    }
}

void Map::apply(Turn& turn, tiles::Move move) const {
    const Direction direction = directionOf(move);
    crossSide(turn, turn.state.avatar, direction);
    turn.state.avatar = turn.state.avatar + stepOf(direction);
    crossSide(turn, turn.state.avatar, opposite(direction));
}

}  // namespace gadgetry::doom
