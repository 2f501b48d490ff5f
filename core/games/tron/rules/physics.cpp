#include "core/games/tron/rules/physics.hpp"

#include <algorithm>

#include "core/games/tron/solver/room_search.hpp"

namespace gadgetry::tron {
namespace {

using tiles::Actor;
using tiles::State;

tiles::Code codeOf(GroundKind ground) {
    return static_cast<tiles::Code>(ground.value);
}

}  // namespace

TronPhysics::TronPhysics(const Board& board)
    : Clocked(board, game().descriptor().palette, cyclePiece) {
    for (const Cell cell : boxCells({{}, board.extent()})) {
        if (!isWall(cell)) {
            track(cell, codeOf(board.ground(cell)));
        }
    }
    trackActors(rivalPiece);
}

Direction TronPhysics::headingOf(const Actor& rival) const {
    const Piece* sign = board().piece(ElementId::of(rival.at), signPiece);
    return static_cast<Direction>(sign != nullptr ? sign->variant : rival.variant);
}

Message TronPhysics::obstacle(const State& state, tiles::Move move) const {
    return !isStep(move) || isFree(state, state.avatar + stepOf(directionOf(move)))
               ? Message()
               : msg("tron", "The cycle would crash there.");
}

void TronPhysics::apply(Turn& turn, tiles::Move move) const {
    State& state = turn.state;
    const bool rides = move != standStill;
    state.pose = isStep(move) ? move.action : state.pose;
    const Cell ahead = state.avatar + (rides ? stepOf(static_cast<Direction>(state.pose)) : Cell());
    turn.set(state.avatar, codeOf(ownTrail));
    std::vector<Cell> targets = {ahead};
    for (Actor& rival : state.actors) {
        const Direction heading = headingOf(rival);
        rival.variant = static_cast<int>(heading);
        turn.set(rival.at, codeOf(rivalTrail(heading)));
        targets.push_back(rival.at + stepOf(heading));
    }
    std::ranges::sort(targets, {}, ElementId::of);
    const auto isSafe = [&](Cell cell) {
        return isFree(state, cell) &&
               std::ranges::equal_range(targets, ElementId::of(cell), {}, ElementId::of).size() ==
                   1;
    };
    if (isSafe(ahead)) {
        state.avatar = ahead;
    } else if (rides) {
        state.pose = dead;
    }
    std::vector<Cell> wrecks;
    std::vector<Actor> riders;
    for (const Actor& rival : state.actors) {
        const Cell next = rival.at + stepOf(static_cast<Direction>(rival.variant));
        if (isSafe(next)) {
            riders.push_back({next, rivalPiece, rival.variant});
        } else {
            wrecks.push_back(rival.at);
        }
    }
    state.actors = std::move(riders);
    // Once the race is over the trails stay, as its picture.
    if (!isDead(state) && !isSolved(state)) {
        for (const Cell wreck : wrecks) {
            wipeTrail(turn, wreck);
        }
    }
}

void TronPhysics::wipeTrail(Turn& turn, Cell end) const {
    turn.set(end, codeOf(grid));
    floodCells({end}, gridSteps, [&](Cell to, Cell from) {
        const bool leadsHere = turn.at(to) == codeOf(rivalTrail(directionFrom(to, from)));
        if (leadsHere) {
            turn.set(to, codeOf(grid));
        }
        return leadsHere;
    });
}

void TronPhysics::depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const {
    edit.setGround(cell, 1, GroundKind(code));
}

Forecast TronPhysics::forecast(Budget& budget) const {
    Forecast result{{board().extent(), Forecast::never}};
    State state = initial();
    for (int tick = 1; !state.actors.empty() && !budget.exhausted(); ++tick) {
        const std::size_t riding = state.actors.size();
        for (const Actor& rival : state.actors) {
            const Cell next = rival.at + stepOf(headingOf(rival));
            if (!isWall(next) && result.takenAt[next] == Forecast::never) {
                result.takenAt.set(next, tick);
            }
        }
        make(state, standStill);
        if (state.actors.size() < riding) {
            result.firstCrash = result.firstCrash == 0 ? tick : result.firstCrash;
            result.lastCrash = tick;
        }
    }
    return result;
}

int TronPhysics::tasksLeft(const State& state) const {
    return static_cast<int>(std::ssize(state.codes) * std::min(countOf(state.actors), 100) -
                            std::ranges::count(state.codes, codeOf(ownTrail)));
}

Message TronPhysics::label(tiles::Move move) const {
    return move == pass ? msg("tron", "Straight on") : Clocked::label(move);
}

Result<Line> TronPhysics::approach(const State& state, Cell cell) const {
    if (cell == state.avatar) {
        return Line{text(pass)};
    }
    if (!isFree(state, cell)) {
        return Error{msg("tron", "The cycle would crash there.")};
    }
    const std::vector<int> steps = tiles::stepsTo(cell, board().extent(), [&](Cell other) {
        return isFree(state, other) || other == state.avatar;
    });
    const auto stepsFrom = [&](Cell other) {
        return board().extent().contains(other) ? steps[tiles::indexIn(board().extent(), other)]
                                                : countOf(steps);
    };
    State now = state;
    Line line;
    while (now.avatar != cell && !isSolved(now)) {
        // Straight on where that is as good, so that the trail has few bends.
        const auto heading = static_cast<Direction>(now.pose);
        const Direction best = std::ranges::min(allDirections, {}, [&](Direction direction) {
            return std::pair(stepsFrom(now.avatar + stepOf(direction)), direction != heading);
        });
        const tiles::Move move{static_cast<int>(best)};
        const bool getsNearer = stepsFrom(now.avatar + stepOf(best)) < stepsFrom(now.avatar);
        make(now, move);
        if (!getsNearer || isDead(now)) {
            return Error{noSafeWay()};
        }
        line.push_back(text(move));
    }
    return line;
}

Message TronPhysics::status(const State& state) const {
    return msg("tron", "Opponents left: %1").arg(countOf(state.actors));
}

Verdict TronPhysics::solve(SolveOptions options, Budget& budget) const {
    std::optional<Verdict> verdict = searchRooms(*this, options, budget);
    return verdict ? std::move(*verdict) : Clocked::solve(options, budget);
}

}  // namespace gadgetry::tron
