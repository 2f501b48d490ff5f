#include "core/games/boulder_dash/rules/physics.hpp"

#include <algorithm>

#include "core/base/interruption.hpp"
#include "core/games/boulder_dash/solver/chamber_search.hpp"

namespace gadgetry::boulders {
namespace {

using tiles::State;

constexpr Cell below{0, 1};
constexpr std::array<Cell, 2> sides = {{{-1, 0}, {1, 0}}};

bool falls(tiles::Code code) {
    return code == boulder || code == diamond;
}

tiles::Code codeAt(const Board& board, Cell cell) {
    for (const PieceKind kind : {dirtPiece, boulderPiece, diamondPiece}) {
        if (board.piece(ElementId::of(cell), kind) != nullptr) {
            return static_cast<tiles::Code>(kind.value);
        }
    }
    return empty;
}

}  // namespace

BoulderPhysics::BoulderPhysics(const Board& board)
    : Walker(board, game().descriptor().palette, minerPiece),
      exit_(board.find(exitPiece).value_or(ElementId()).cell()) {
    std::vector<Cell> objects;
    for (const auto& [element, stack] : board.stacks()) {
        if (falls(codeAt(board, element.cell()))) {
            objects.push_back(element.cell());
        }
    }
    trackWaysOf(objects);
    for (const auto& [element, stack] : board.stacks()) {
        if (!canChange(element.cell()) && codeAt(board, element.cell()) == dirt) {
            track(element.cell(), dirt);
        }
    }
    for (const Cell cell : objects) {
        if (nextPlace(initial(), cell)) {
            restless_.insert(cell);
        }
    }
}

void BoulderPhysics::trackWaysOf(std::vector<Cell> objects) {
    while (!objects.empty()) {
        const Cell cell = objects.back();
        objects.pop_back();
        if (isWall(cell) || canChange(cell)) {
            continue;
        }
        track(cell, codeAt(board(), cell));
        interruptibleAppend(objects, cell + below);
        for (const Cell side : sides) {
            const bool canBePushed = !isWall(cell - side);
            if (canBePushed || !isWall(cell + side + below)) {
                interruptibleAppend(objects, cell + side);
            }
        }
    }
}

bool BoulderPhysics::isEmpty(const State& state, Cell cell) const {
    return !isWall(cell) && at(state, cell) == empty && cell != state.avatar;
}

std::optional<Cell> BoulderPhysics::nextPlace(const State& state, Cell cell) const {
    if (isEmpty(state, cell + below)) {
        return cell + below;
    }
    const bool onSomethingRound = isWall(cell + below) || falls(at(state, cell + below));
    for (const Cell side : sides) {
        if (onSomethingRound && isEmpty(state, cell + side) &&
            isEmpty(state, cell + side + below)) {
            return cell + side + below;
        }
    }
    return std::nullopt;
}

void BoulderPhysics::disturbAround(const State& state, Cell vacated, Disturbed& disturbed) const {
    for (const Cell offset : {Cell{-1, 0}, Cell{1, 0}, Cell{-1, -1}, Cell{0, -1}, Cell{1, -1}}) {
        if (falls(at(state, vacated + offset))) {
            disturbed.insert(vacated + offset);
        }
    }
}

void BoulderPhysics::settle(Turn& turn, Disturbed disturbed) const {
    while (!disturbed.empty()) {
        interruptionPoint();
        const Cell cell = disturbed.extract(disturbed.begin()).value();
        const tiles::Code object = turn.at(cell);
        const std::optional<Cell> next = falls(object) ? nextPlace(turn.state, cell) : std::nullopt;
        if (!next) {
            continue;
        }
        turn.set(cell, empty);
        turn.set(*next, object);
        if (*next + below == turn.state.avatar) {
            turn.state.pose = dead;
        }
        disturbed.insert(*next);
        disturbAround(turn.state, cell, disturbed);
    }
}

Message BoulderPhysics::obstacle(const State& state, tiles::Move move) const {
    const Cell step = stepOf(directionOf(move));
    const Cell target = state.avatar + step;
    if (isWall(target)) {
        return wallInTheWay();
    }
    if (at(state, target) == boulder && (step.y != 0 || !isEmpty(state, target + step))) {
        return msg("boulders", "A boulder can only be pushed sideways, into an empty cell.");
    }
    return {};
}

void BoulderPhysics::apply(Turn& turn, tiles::Move move) const {
    const Cell step = stepOf(directionOf(move));
    const Cell left = turn.state.avatar;
    const Cell target = turn.state.avatar = left + step;
    const bool pushes = turn.at(target) == boulder;
    turn.set(target, empty);
    Disturbed disturbed = restless_;
    if (pushes) {
        turn.set(target + step, boulder);
        disturbed.insert(target + step);
    }
    disturbAround(turn.state, left, disturbed);
    settle(turn, std::move(disturbed));
}

void BoulderPhysics::depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const {
    if (code != empty) {
        edit.put(palette(), ElementId::of(cell), {PieceKind(code)});
        return;
    }
    for (const PieceKind kind : {dirtPiece, boulderPiece, diamondPiece}) {
        edit.remove(ElementId::of(cell), kind);
    }
}

int BoulderPhysics::tasksLeft(const State& state) const {
    return static_cast<int>(std::ranges::count(state.codes, diamond));
}

bool BoulderPhysics::isSolved(const State& state) const {
    return state.avatar == exit_ && state.pose != dead && tasksLeft(state) == 0;
}

Message BoulderPhysics::status(const State& state) const {
    return msg("boulders", "Diamonds left: %1").arg(tasksLeft(state));
}

Verdict BoulderPhysics::solve(SolveOptions options, Budget& budget) const {
    // A small cave is searched sooner than its chambers are tabulated.
    constexpr std::int64_t fewNodes = 2000;
    Budget slice = Budget::slice(budget, fewNodes);
    if (Verdict quick = Walker::solve(options, slice);
        quick.outcome != Outcome::Open || budget.exhausted()) {
        return quick;
    }
    std::optional<Verdict> verdict = searchChambers(*this, options, budget);
    if (verdict && (!options.optimal || verdict->outcome != Outcome::FirstWins)) {
        return std::move(*verdict);
    }
    return Walker::solve(options, budget);
}

}  // namespace gadgetry::boulders
