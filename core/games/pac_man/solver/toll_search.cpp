#include "core/games/pac_man/solver/toll_search.hpp"

#include <algorithm>

#include "core/search/shortest_path.hpp"

namespace gadgetry::pacman {
namespace {

using tiles::CellMap;
using tiles::State;

/// Each cell's beat, from 1, or 0.
using Beats = CellMap<int>;

/// The cells within `reach` along the corridor. Empty if one of them is a junction or a dead end.
std::vector<Cell> corridorAround(const PacManPhysics& level, Cell centre, std::int64_t reach) {
    const std::vector<Direction> ends = level.exitsOf(centre);
    if (ends.size() != 2 || reach > level.board().extent().cells()) {
        return {};
    }
    std::vector<Cell> cells = {centre};
    for (Direction heading : ends) {
        Cell cell = centre;
        for (std::int64_t step = 0; step < reach; ++step) {
            cell = cell + stepOf(heading);
            const std::vector<Direction> exits = level.exitsOf(cell);
            if (exits.size() != 2) {
                return {};
            }
            heading = exits[exits[0] == opposite(heading) ? 1 : 0];
            cells.push_back(cell);
        }
    }
    return cells;
}

/// A ghost swings by p cells at most, and each fright shifts it by f at most. It starts again from
/// its house when it is eaten. Empty unless that keeps it to one stretch of corridor.
std::vector<Cell> beatOf(const PacManPhysics& level, Cell ghost, std::int64_t frights) {
    const State& start = level.initial();
    // A fright that was drawn longer than a pill lasts would shift it further.
    const std::optional<Cell> house = level.homeOf(ghost);
    if (!house || PacManPhysics::frightIn(start) > level.power()) {
        return {};
    }
    const std::int64_t reach = level.patrol() + frights * level.flight();
    const Cell front = level.frontOf(*house);
    const Cell here = ghost == *house ? front : ghost;
    std::vector<Cell> beat = corridorAround(level, front, reach);
    const std::vector<Cell> around = corridorAround(level, here, reach);
    if (around.empty() || std::ranges::count(beat, here) == 0) {
        return {};
    }
    beat.insert(beat.end(), around.begin(), around.end());
    const bool isOnlyPassed = std::ranges::all_of(beat, [&](Cell cell) {
        return level.homeOf(cell) == house && cell != start.avatar && !level.canChange(cell);
    });
    return isOnlyPassed ? beat : std::vector<Cell>();
}

/// Nothing if there is none.
std::optional<Beats> beatsOf(const PacManPhysics& level, Budget& budget) {
    const State& start = level.initial();
    const std::int64_t frights = std::ranges::count(start.codes, PacManPhysics::powerPill) +
                                 (PacManPhysics::frightIn(start) > 0 ? 1 : 0);
    Beats beats(level.board().extent(), 0);
    int count = 0;
    for (const tiles::Actor& ghost : start.actors) {
        if (budget.exhausted()) {
            return std::nullopt;
        }
        const std::vector<Cell> beat = beatOf(level, ghost.at, frights);
        if (!beat.empty() &&
            std::ranges::all_of(beat, [&](Cell cell) { return beats[cell] == 0; })) {
            ++count;
            for (const Cell cell : beat) {
                beats.set(cell, count);
            }
        }
    }
    return count > 0 ? std::optional(std::move(beats)) : std::nullopt;
}

/// The easier level. Its states have no actors, and their stock is the fright that is left.
class PillSpace {
public:
    PillSpace(const PacManPhysics& level, Beats beats)
        : level_(level), beats_(std::move(beats)), steps_(level.board().extent(), unreached) {}

    Key start() const {
        const State& real = level_.initial();
        return keyOf({real.avatar, 0, PacManPhysics::frightIn(real), real.codes});
    }

    static bool solved(const Key& key) { return pillsIn(stateOf(key)) == 0; }

    void expand(const Key& key, const SuccessorVisitor& visit) {
        const State before = stateOf(key);
        const auto eat = [&](Cell pill, int steps) {
            State after = before;
            after.avatar = pill;
            after.stock = level_.at(before, pill) == PacManPhysics::powerPill
                              ? level_.power()
                              : std::max(0, before.stock - steps);
            level_.set(after, pill, PacManPhysics::noPill);
            visit({.key = keyOf(after), .cost = steps, .estimate = pillsIn(after)});
        };
        steps_.set(before.avatar, 0);
        const std::vector<Cell> walked =
            floodCells({before.avatar}, gridSteps, [&](Cell to, Cell from) {
                const int steps = steps_[from] + 1;
                const bool isToll = beats_[to] != 0 && beats_[to] != beats_[from];
                if (!level_.isOpen(to) || steps_[to] != unreached ||
                    (isToll && steps > before.stock)) {
                    return false;
                }
                if (level_.at(before, to) != PacManPhysics::noPill) {
                    eat(to, steps);
                    return false;
                }
                steps_.set(to, steps);
                return true;
            });
        if (level_.at(before, before.avatar) != PacManPhysics::noPill) {
            eat(before.avatar, 1);
        }
        for (const Cell cell : walked) {
            steps_.set(cell, unreached);
        }
    }

    /// Notes the pill, and makes no move.
    Line connect(const Key& /*from*/, const Key& to) {
        order_.push_back(stateOf(to).avatar);
        return {};
    }

    const std::vector<Cell>& order() const { return order_; }

private:
    static constexpr int unreached = -1;

    static State stateOf(const Key& key) { return tiles::stateOf(key); }

    static Key keyOf(const State& state) {
        Key key;
        appendKey(state, key);
        return key;
    }

    static int pillsIn(const State& state) {
        return static_cast<int>(std::ssize(state.codes) -
                                std::ranges::count(state.codes, PacManPhysics::noPill));
    }

    const PacManPhysics& level_;
    Beats beats_;
    CellMap<int> steps_;
    std::vector<Cell> order_;
};

std::optional<Line> eatInOrder(const PacManPhysics& level, const std::vector<Cell>& pills,
                               Budget& budget) {
    constexpr std::int64_t mostTicksTriedForOne = 200'000;
    State state = level.initial();
    Line line;
    for (const Cell pill : pills) {
        const auto sparesTheOthers = [pill, left = state.stock](const State& now) {
            return now.stock == left || now.avatar == pill;
        };
        Budget slice = Budget::slice(budget, mostTicksTriedForOne);
        const std::optional<Line> way = level.wayTo(state, pill, sparesTheOthers, slice);
        if (!way) {
            return std::nullopt;
        }
        std::ranges::copy(level.playOn(state, *way), std::back_inserter(line));
    }
    return level.isSolved(state) ? std::optional(line) : std::nullopt;
}

}  // namespace

std::optional<Verdict> searchTolls(const PacManPhysics& level, SolveOptions options,
                                   Budget& budget) {
    std::optional<Beats> beats = beatsOf(level, budget);
    if (!beats || level.isDead(level.initial())) {
        return std::nullopt;
    }
    PillSpace space(level, std::move(*beats));
    const Outcome easier = findShortestPath(space, {.certificate = false}, budget).outcome;
    if (easier == Outcome::SecondWins) {
        return Verdict{
            .outcome = easier,
            .basis = msg("pacman",
                         "The search tried every order of the pills. None works, even if "
                         "the only ghosts are those that cannot leave their corridor, and "
                         "entering it under a power pill is enough to pass them.")};
    }
    const std::optional<Line> line = easier == Outcome::FirstWins && !options.optimal
                                         ? eatInOrder(level, space.order(), budget)
                                         : std::nullopt;
    if (!line) {
        return std::nullopt;
    }
    return tiles::solvedBy(*line, options, msg("engine", "The search found a solution."));
}

}  // namespace gadgetry::pacman
