#include "core/games/prince_of_persia/rules/physics.hpp"

namespace gadgetry::prince {
namespace {

using tiles::State;

enum class Action : std::uint8_t { Left, Climb, Right, TurnRound, Jump };

constexpr Cell overhead{0, -1};
constexpr int longestSafeFall = 2;

Cell aheadOf(const State& state) {
    return {state.pose == 0 ? 1 : -1, 0};
}

}  // namespace

PrincePhysics::PrincePhysics(const Board& board)
    : DoorLevel(board, game().descriptor().palette, {princePiece, exitPiece, gatePiece},
                moveLetters) {}

Message PrincePhysics::label(tiles::Move move) const {
    const std::array names = {msg("maze", "Left"), msg("prince", "Climb"), msg("maze", "Right"),
                              msg("prince", "Turn round"), msg("prince", "Jump")};
    return names[move.action];
}

bool PrincePhysics::hasFooting(const State& state, Cell cell) const {
    return board().ground(cell) == slab || !isFree(state, cell - overhead);
}

Message PrincePhysics::blockage(const State& state, Cell cell) const {
    if (isWall(cell)) {
        return wallInTheWay();
    }
    return isClosed(state, cell) ? msg("prince", "The gate is closed.") : Message();
}

std::optional<Cell> PrincePhysics::foothold(const State& state) const {
    const Cell above = state.avatar + overhead;
    if (!isFree(state, above) || hasFooting(state, above)) {
        return std::nullopt;
    }
    for (const Cell cell : {above + aheadOf(state), above - aheadOf(state)}) {
        if (isFree(state, cell) && hasFooting(state, cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

Message PrincePhysics::obstacle(const State& state, tiles::Move move) const {
    switch (static_cast<Action>(move.action)) {
        case Action::Climb:
            return foothold(state)
                       ? Message()
                       : msg("prince", "There is nothing to climb onto, or no room overhead.");
        case Action::TurnRound:
            return {};
        case Action::Jump: {
            const Cell over = state.avatar + aheadOf(state);
            return blockage(state, isFree(state, over) ? over + aheadOf(state) : over);
        }
        default:
            return blockage(state, state.avatar + stepOf(directionOf(move)));
    }
}

void PrincePhysics::apply(Turn& turn, tiles::Move move) const {
    State& state = turn.state;
    const Cell from = state.avatar;
    switch (static_cast<Action>(move.action)) {
        case Action::Climb:
            state.avatar = foothold(state).value_or(from);
            break;
        case Action::TurnRound:
            break;
        case Action::Jump:
            state.avatar = from + aheadOf(state) + aheadOf(state);
            break;
        default:
            state.avatar = from + stepOf(directionOf(move));
            break;
    }
    state.pose = state.avatar == from ? 1 - state.pose : (state.avatar.x < from.x ? 1 : 0);
    land(turn);
    // A plate may open the gate that he stands on.
    for (Cell pressed = from; state.avatar != pressed && state.pose != dead; land(turn)) {
        pressed = state.avatar;
        fire(turn, pressed);
    }
}

void PrincePhysics::land(Turn& turn) const {
    State& state = turn.state;
    int fallen = 0;
    for (; !hasFooting(state, state.avatar); ++fallen) {
        state.avatar = state.avatar - overhead;
    }
    if (fallen > longestSafeFall) {
        state.pose = dead;
    }
}

}  // namespace gadgetry::prince
