#include "core/games/pac_man/rules/physics.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/base/interruption.hpp"
#include "core/games/pac_man/solver/toll_search.hpp"

namespace gadgetry::pacman {

using tiles::Actor;
using tiles::State;

PacManPhysics::PacManPhysics(const Board& board)
    : Clocked(board, game().descriptor().palette, eaterPiece),
      patrol_(board.setting(patrolSetting).value_or(1)),
      flight_(board.setting(flightSetting).value_or(0)),
      power_(board.setting(powerSetting).value_or(1)),
      open_(board.extent(), false),
      homes_(board.extent(), std::nullopt) {
    for (const Cell cell : boxCells({{}, board.extent()})) {
        open_.set(cell, !isWall(cell));
    }
    for (const auto& [element, stack] : board.stacks()) {
        const PieceKind lowest = stack.front().kind;
        if (lowest == pillPiece || lowest == powerPillPiece) {
            track(element.cell(), lowest == pillPiece ? plainPill : powerPill);
        } else if (lowest == housePiece) {
            open_.set(element.cell(), false);
        }
    }
    countInStock(countOf(changingCells()));
    trackActors(ghostPiece);
    trackCounter(clockSetting);
    trackCounter(frightSetting);
    findHomes();
}

void PacManPhysics::findHomes() {
    Flood<Cell> flood;
    const auto reach = [&](Cell cell, std::optional<Cell> house) {
        if (isOpen(cell) && !homes_[cell]) {
            homes_.set(cell, house);
            flood.add(cell);
        }
    };
    for (const auto& [element, stack] : board().stacks()) {
        if (stack.front().kind == housePiece) {
            homes_.set(element.cell(), element.cell());
            reach(frontOf(element.cell()), element.cell());
        }
    }
    for (const Cell cell : flood) {
        for (const Direction direction : allDirections) {
            reach(cell + stepOf(direction), homes_[cell]);
        }
    }
}

std::vector<Direction> PacManPhysics::exitsOf(Cell cell) const {
    std::vector<Direction> exits;
    std::ranges::copy_if(allDirections, std::back_inserter(exits),
                         [&](Direction direction) { return isOpen(cell + stepOf(direction)); });
    return exits;
}

std::optional<Cell> PacManPhysics::homeOf(Cell cell) const {
    return homes_[cell];
}

Cell PacManPhysics::frontOf(Cell house) const {
    const int door = board().piece(ElementId::of(house), housePiece)->variant;
    return house + stepOf(static_cast<Direction>(door));
}

bool PacManPhysics::isSolved(const State& state) const {
    return !isDead(state) && state.stock == 0;
}

Message PacManPhysics::obstacle(const State& state, tiles::Move move) const {
    if (!isStep(move) || isOpen(state.avatar + stepOf(directionOf(move)))) {
        return {};
    }
    return isWall(state.avatar + stepOf(directionOf(move)))
               ? wallInTheWay()
               : msg("pacman", "Only ghosts can enter a ghost house.");
}

/// The player moves first and the ghosts after, so that neither slips through the other.
void PacManPhysics::apply(Turn& turn, tiles::Move move) const {
    State& state = turn.state;
    if (isStep(move)) {
        state.avatar = state.avatar + stepOf(directionOf(move));
        state.pose = move.action;
    }
    eat(turn);
    meetGhosts(state);
    if (!isDead(state) && !isSolved(state)) {
        runClock(state);
    }
}

void PacManPhysics::eat(Turn& turn) const {
    State& state = turn.state;
    const tiles::Code pill = turn.at(state.avatar);
    if (pill == noPill) {
        return;
    }
    turn.set(state.avatar, noPill);
    --state.stock;
    if (pill == powerPill && std::exchange(state.counters[frightCounter], power_) == 0) {
        reverseGhosts(state);
    }
}

void PacManPhysics::meetGhosts(State& state) const {
    const auto isMet = [&](const Actor& ghost) { return ghost.at == state.avatar; };
    if (frightIn(state) == 0) {
        state.pose = std::ranges::any_of(state.actors, isMet) ? dead : state.pose;
        return;
    }
    if (const std::optional<Cell> house = homeOf(state.avatar)) {
        std::ranges::replace_if(state.actors, isMet, Actor{*house, ghostPiece});
    } else {
        std::erase_if(state.actors, isMet);
    }
}

/// The clock of chase and scatter stands still while the ghosts are frightened.
void PacManPhysics::runClock(State& state) const {
    int& fright = state.counters[frightCounter];
    if (fright > 0) {
        const auto stepsIn = [this](std::int64_t ticks) { return ticks * flight_ / power_; };
        if (stepsIn(fright) != stepsIn(fright - 1)) {
            moveGhosts(state);
        }
        meetGhosts(state);
        if (--fright == 0) {
            reverseGhosts(state);
        }
        return;
    }
    moveGhosts(state);
    meetGhosts(state);
    int& clock = state.counters[clockCounter];
    clock = (clock + 1) % (2 * patrol_);
    if (clock % patrol_ == 0) {
        reverseGhosts(state);
    }
}

void PacManPhysics::moveGhosts(State& state) const {
    for (Actor& ghost : state.actors) {
        auto heading = static_cast<Direction>(ghost.variant);
        if (!isOpen(ghost.at)) {
            if (frightIn(state) > 0) {
                continue;
            }
            heading = directionFrom(ghost.at, frontOf(ghost.at));
        } else if (!isOpen(ghost.at + stepOf(heading))) {
            heading = steer(state, ghost.at, heading);
        }
        if (isOpen(ghost.at + stepOf(heading))) {
            ghost.at = ghost.at + stepOf(heading);
            ghost.variant = static_cast<int>(steer(state, ghost.at, opposite(heading)));
        }
    }
}

void PacManPhysics::reverseGhosts(State& state) const {
    for (Actor& ghost : state.actors) {
        const auto heading = static_cast<Direction>(ghost.variant);
        if (isOpen(ghost.at)) {
            const bool isStraight = isOpen(ghost.at + stepOf(opposite(heading)));
            ghost.variant =
                static_cast<int>(isStraight ? opposite(heading) : steer(state, ghost.at, heading));
        }
    }
}

Direction PacManPhysics::steer(const State& state, Cell cell, Direction shunned) const {
    const bool flees = frightIn(state) > 0;
    const bool chases = state.counters[clockCounter] % (2 * patrol_) < patrol_;
    const Cell target = flees || chases ? state.avatar : Cell{board().extent().width, 0};
    Direction best = shunned;
    std::int64_t leastCost = std::numeric_limits<std::int64_t>::max();
    for (const Direction direction : allDirections) {
        const Cell next = cell + stepOf(direction);
        const Cell gap = target - next;
        const std::int64_t squared = std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y;
        const std::int64_t cost = flees ? -squared : squared;
        if (direction != shunned && isOpen(next) && cost < leastCost) {
            best = direction;
            leastCost = cost;
        }
    }
    return best;
}

void PacManPhysics::depictCell(BoardEdit& edit, Cell cell, tiles::Code /*code*/) const {
    edit.remove(ElementId::of(cell), pillPiece);
    edit.remove(ElementId::of(cell), powerPillPiece);
}

Message PacManPhysics::status(const State& state) const {
    const int clock = state.counters[clockCounter] % (2 * patrol_);
    Message mode = clock < patrol_ ? msg("pacman", "Chase") : msg("pacman", "Scatter");
    int ticksLeft = patrol_ - clock % patrol_;
    if (frightIn(state) > 0) {
        mode = msg("pacman", "Frightened");
        ticksLeft = frightIn(state);
    }
    const auto powerPills = std::ranges::count(initial().codes, powerPill);
    return msg("pacman",
               "Pills left: %1\n%2, ticks left: %3\nGhosts turn every p = %4 ticks, and flee f = "
               "%5 cells for each power pill: d = %6 in all.")
        .arg(state.stock)
        .arg(mode)
        .arg(ticksLeft)
        .arg(patrol_)
        .arg(flight_)
        .arg(patrol_ + powerPills * flight_);
}

Verdict PacManPhysics::solve(SolveOptions options, Budget& budget) const {
    std::optional<Verdict> verdict = searchTolls(*this, options, budget);
    return verdict ? std::move(*verdict) : Clocked::solve(options, budget);
}

}  // namespace gadgetry::pacman
