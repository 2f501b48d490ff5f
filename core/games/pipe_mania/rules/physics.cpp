#include "core/games/pipe_mania/rules/physics.hpp"

namespace gadgetry::pipes {

using tiles::State;

PipePhysics::PipePhysics(const Board& board)
    : Walker(board, game().descriptor().palette, endPiece) {
    trackStock(lengthSetting);
    for (const Cell cell : boxCells({{}, board.extent()})) {
        if (!isWall(cell)) {
            const Piece* pipe = board.piece(ElementId::of(cell), pipePiece);
            track(cell, static_cast<tiles::Code>(pipe != nullptr ? pipe->variant : 0));
        }
    }
}

bool PipePhysics::canEnter(const State& state, Cell cell, Direction direction) const {
    const int across = openingTo(turned(direction, 1)) | openingTo(turned(direction, -1));
    return !isWall(cell) && (at(state, cell) == 0 || at(state, cell) == across);
}

Message PipePhysics::obstacle(const State& state, tiles::Move move) const {
    const Direction direction = directionOf(move);
    const Cell target = state.avatar + stepOf(direction);
    if (isWall(target)) {
        return msg("pipes", "No pipe can be built there.");
    }
    // On a crossing three sides are taken, which leaves only the way straight on.
    if ((at(state, state.avatar) & openingTo(direction)) != 0 ||
        !canEnter(state, target, direction)) {
        return msg("pipes",
                   "The pipe can meet itself only where it crosses a straight piece, and must go "
                   "straight on there.");
    }
    return {};
}

void PipePhysics::apply(Turn& turn, tiles::Move move) const {
    const auto openUp = [&](Direction side) {
        const Cell cell = turn.state.avatar;
        turn.set(cell, static_cast<tiles::Code>(turn.at(cell) | openingTo(side)));
    };
    openUp(directionOf(move));
    turn.state.avatar = turn.state.avatar + stepOf(directionOf(move));
    openUp(opposite(directionOf(move)));
    --turn.state.stock;
}

void PipePhysics::depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const {
    edit.put(palette(), ElementId::of(cell), {pipePiece, code});
}

Message PipePhysics::status(const State& state) const {
    return msg("pipes", "Tiles still to lay: %1").arg(state.stock);
}

bool PipePhysics::isHopeless(const State& state) const {
    return longestPossible(*this, state) < state.stock;
}

/// Depth first and without a table, since a state is as large as the level and seldom recurs.
Verdict PipePhysics::solve(SolveOptions options, Budget& budget) const {
    struct Laid {
        tiles::Move move;
        tiles::Undo undo;
        std::vector<tiles::Move> untried;
    };

    State state = initial();
    std::vector<Laid> pipe;
    const auto waysOn = [&] {
        std::vector<tiles::Move> ways = moves(state);
        return ways.size() > 1 && isHopeless(state) ? std::vector<tiles::Move>() : ways;
    };
    for (std::vector<tiles::Move> untried = waysOn(); !isSolved(state);) {
        if (!budget.spend()) {
            return {};
        }
        if (!untried.empty()) {
            const tiles::Move move = untried.back();
            untried.pop_back();
            pipe.push_back({move, make(state, move), std::move(untried)});
            untried = waysOn();
        } else if (!pipe.empty()) {
            undo(state, pipe.back().undo);
            untried = std::move(pipe.back().untried);
            pipe.pop_back();
        } else {
            return {.outcome = Outcome::SecondWins,
                    .basis = msg(
                        "pipes",
                        "The search tried every pipe that still had room to become long enough.")};
        }
    }
    Line line;
    for (const Laid& laid : pipe) {
        line.push_back(text(laid.move));
    }
    Verdict verdict =
        tiles::solvedBy(std::move(line), options, msg("engine", "The search found a solution."));
    // Every solution has just the required length.
    verdict.optimal = true;
    return verdict;
}

}  // namespace gadgetry::pipes
