#include "core/games/lode_runner/rules/physics.hpp"

#include <algorithm>
#include <ranges>

#include "core/games/lode_runner/solver/search.hpp"

namespace gadgetry::lode {

using tiles::Actor;
using tiles::Move;
using tiles::State;

LodeRunnerPhysics::LodeRunnerPhysics(const Board& board)
    : Clocked(board, game().descriptor().palette, runnerPiece,
              {{"z", msg("lode", "Dig to the left")}, {"x", msg("lode", "Dig to the right")}}),
      exit_(board.find(exitPiece).value_or(ElementId::of({-1, -1})).cell()) {
    int pieces = 0;
    for (const auto& [element, stack] : board.stacks()) {
        if (const Piece* piece = board.piece(element, brickPiece)) {
            track(element.cell(), static_cast<tiles::Code>(brick + piece->variant));
        } else if (board.piece(element, goldPiece) != nullptr) {
            track(element.cell(), gold);
            ++pieces;
        }
    }
    countInStock(pieces);
    trackActors(guardPiece);
    trackCounter(beatSetting);
}

bool LodeRunnerPhysics::hasGuard(const State& state, Cell cell) {
    return std::ranges::find(state.actors, cell, &Actor::at) != state.actors.end();
}

bool LodeRunnerPhysics::isSolid(const State& state, Cell cell) const {
    return isWall(cell) || at(state, cell) == brick;
}

bool LodeRunnerPhysics::isSupported(const State& state, Cell cell) const {
    return isSolid(state, cell + below) || board().ground(cell) != air ||
           board().ground(cell + below) == ladder || hasGuard(state, cell + below);
}

bool LodeRunnerPhysics::canStep(const State& state, Cell from, Direction direction) const {
    return (direction != Direction::Up || board().ground(from) == ladder) &&
           !isSolid(state, from + stepOf(direction));
}

bool LodeRunnerPhysics::guardCanStep(const State& state, Cell from, Direction direction) const {
    return canStep(state, from, direction) && !hasGuard(state, from + stepOf(direction));
}

Cell LodeRunnerPhysics::brickFor(Cell runner, Move dig) {
    return runner + Cell{dig == digLeft ? -1 : 1, 1};
}

bool LodeRunnerPhysics::canDig(const State& state, Move dig) const {
    const Cell target = brickFor(state.avatar, dig);
    const Cell over = target - below;
    return at(state, target) == brick && board().ground(over) == air && at(state, over) != brick &&
           at(state, over) != gold && !hasGuard(state, over);
}

std::optional<Cell> LodeRunnerPhysics::runnerAfter(const State& state, Move move) const {
    const Cell here = state.avatar;
    if (!isSupported(state, here)) {
        return move == pass ? std::optional(here + below) : std::nullopt;
    }
    if (!isStep(move)) {
        return move == pass || canDig(state, move) ? std::optional(here) : std::nullopt;
    }
    const Direction direction = directionOf(move);
    const bool isOpen = canStep(state, here, direction) &&
                        (direction != Direction::Down || !hasGuard(state, here + below));
    return isOpen ? std::optional(here + stepOf(direction)) : std::nullopt;
}

Message LodeRunnerPhysics::obstacle(const State& state, Move move) const {
    if (runnerAfter(state, move)) {
        return {};
    }
    if (!isSupported(state, state.avatar)) {
        return msg("lode", "The runner is falling, and can only wait.");
    }
    if (isDig(move)) {
        return msg("lode",
                   "Digging needs a brick diagonally below the runner, with nothing on top of it.");
    }
    if (directionOf(move) == Direction::Up && board().ground(state.avatar) != ladder) {
        return msg("lode", "The runner cannot jump. Only a ladder leads up.");
    }
    return isSolid(state, state.avatar + stepOf(directionOf(move)))
               ? wallInTheWay()
               : msg("lode", "The runner stands on a guard.");
}

bool LodeRunnerPhysics::guardsAreBoxedIn(const State& state) const {
    // A guard who would fall could step down too.
    return std::ranges::all_of(state.actors, [&](const Actor& guard) {
        return std::ranges::none_of(allDirections, [&](Direction direction) {
            return guardCanStep(state, guard.at, direction);
        });
    });
}

int LodeRunnerPhysics::ticksToHeal(const State& state) {
    return state.codes.empty() ? 0 : std::max(0, std::ranges::max(state.codes) - brick);
}

Cell LodeRunnerPhysics::guardAfter(const State& state, Cell guard) const {
    if (!isSupported(state, guard)) {
        return guard + below;
    }
    if (state.counters.front() == 0) {
        return guard;
    }
    for (const Cell aim : {Cell{guard.x, state.avatar.y}, Cell{state.avatar.x, guard.y}}) {
        if (aim != guard && guardCanStep(state, guard, directionFrom(guard, aim))) {
            return guard + stepOf(directionFrom(guard, aim));
        }
    }
    return guard;
}

void LodeRunnerPhysics::ageHoles(Turn& turn) const {
    State& state = turn.state;
    for (std::size_t slot = 0; slot < state.codes.size(); ++slot) {
        if (state.codes[slot] <= brick) {
            continue;
        }
        const Cell hole = changingCells()[slot];
        turn.set(hole, static_cast<tiles::Code>(state.codes[slot] - 1));
        if (turn.at(hole) == brick) {
            std::erase_if(state.actors, [&](const Actor& guard) { return guard.at == hole; });
            state.pose = state.avatar == hole ? dead : state.pose;
        }
    }
}

void LodeRunnerPhysics::apply(Turn& turn, Move move) const {
    State& state = turn.state;
    const Cell from = state.avatar;
    state.avatar = runnerAfter(state, move).value_or(from);
    const Cell faced = isDig(move) ? brickFor(from, move) : state.avatar;
    if (faced.x != from.x) {
        state.pose = static_cast<int>(faced.x < from.x ? Direction::Left : Direction::Right);
    }
    if (isDig(move)) {
        // It ages once in this very tick.
        turn.set(faced, brick + holeTicks + 1);
    }
    if (turn.at(state.avatar) == gold) {
        turn.set(state.avatar, 0);
        --state.stock;
    }
    bool isCaught = hasGuard(state, state.avatar);
    for (Actor& guard : std::views::reverse(state.actors)) {
        guard.at = isCaught ? guard.at : guardAfter(state, guard.at);
        isCaught = isCaught || guard.at == state.avatar;
    }
    state.pose = isCaught ? dead : state.pose;
    state.counters.front() ^= 1;
    ageHoles(turn);
}

void LodeRunnerPhysics::depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const {
    if (code >= brick) {
        setVariant(edit, cell, brickPiece, code - brick);
    } else {
        edit.remove(ElementId::of(cell), goldPiece);
    }
}

bool LodeRunnerPhysics::isSolved(const State& state) const {
    return state.stock == 0 && state.avatar == exit_ && !isDead(state);
}

int LodeRunnerPhysics::tasksLeft(const State& state) const {
    return state.stock;
}

std::vector<ElementId> LodeRunnerPhysics::clicks(const State& state, Move move) const {
    return isDig(move) ? std::vector{ElementId::of(brickFor(state.avatar, move))}
                       : Clocked::clicks(state, move);
}

Message LodeRunnerPhysics::status(const State& state) const {
    return msg("lode", "Gold left: %1.").arg(state.stock);
}

Verdict LodeRunnerPhysics::solve(SolveOptions options, Budget& budget) const {
    return searchLevel(*this, options, budget);
}

}  // namespace gadgetry::lode
