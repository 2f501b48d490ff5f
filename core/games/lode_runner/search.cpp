#include "core/games/lode_runner/search.hpp"

#include <algorithm>

#include "core/games/lode_runner/outlook.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::lode {
namespace {

using tiles::Move;
using tiles::State;

constexpr int actions = Mine::digRight.action + 1;

class MineSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    MineSpace(const Mine& mine, bool optimal, Budget& budget)
        : mine_(mine),
          budget_(budget),
          isOptimal_(optimal),
          visited_(2 * mine.board().extent().cells()) {
        if (!optimal) {
            ticksToTrouble_ = Outlook(mine, mine.initial()).ticksToTrouble();
        }
    }

    Key start() const {
        Key key;
        appendKey(mine_.initial(), key);
        return key;
    }

    bool solved(const Key& key) const { return mine_.isSolved(tiles::stateOf(key)); }

    void expand(const Key& key, const SuccessorVisitor& visit) {
        forEachHop(key, [&](const Hop& hop, const State& after) {
            visit({.key = hop.key,
                   .cost = hop.walked.ticks + 1 + hop.waits,
                   .estimate = rate(after),
                   .bound = distanceLeft(after)});
        });
    }

    Line connect(const Key& from, const Key& to) {
        std::optional<Line> best;
        forEachHop(from, [&](const Hop& hop, const State&) {
            if (hop.key == to && (!best || hop.walked.ticks + 1 + hop.waits < countOf(*best))) {
                best = movesOf(hop);
            }
        });
        return best.value_or(Line());
    }

private:
    struct Footstep {
        Cell cell;
        int beat = 0;
        int ticks = 0;
        int previous = -1;
        Move move = {};
    };

    /// A walk that changes nothing, one move that may, and a wait.
    struct Hop {
        const Key& key;
        Footstep walked;
        Move move;
        int waits = 0;
    };

    using HopVisitor = std::function<void(const Hop&, const State&)>;

    std::size_t placeOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * mine_.board().extent().width + cell.x;
    }

    std::size_t markOf(const Footstep& step) const { return 2 * placeOf(step.cell) + step.beat; }

    void forEachHop(const Key& key, const HopVisitor& visit) {
        State state = tiles::stateOf(key);
        if (mine_.isDead(state)) {
            return;
        }
        if (Mine::ticksToHeal(state) > 0 || !mine_.guardsAreBoxedIn(state)) {
            for (Move move; move.action < actions; ++move.action) {
                if (mine_.runnerAfter(state, move)) {
                    finishHop(state, {}, move, visit);
                }
            }
            return;
        }
        const std::vector<std::pair<Footstep, Move>> deeds = deedsInReach(state);
        if (deeds.empty() || Outlook(mine_, state).isHopeless()) {
            return;
        }
        for (const auto& [walked, move] : deeds) {
            state.avatar = walked.cell;
            state.counters.front() = walked.beat;
            finishHop(state, walked, move, visit);
        }
    }

    /// For a state in which nothing but the runner can move: the shortest walks, to each cell on
    /// each beat, after which he can dig, take gold or win.
    std::vector<std::pair<Footstep, Move>> deedsInReach(State state) {
        for (const Footstep& step : footsteps_) {
            visited_[markOf(step)] = false;
        }
        footsteps_ = {{state.avatar, state.counters.front()}};
        visited_[markOf(footsteps_.front())] = true;
        std::vector<std::pair<Footstep, Move>> deeds;
        for (int index = 0; index < countOf(footsteps_); ++index) {
            const Footstep from = footsteps_[index];
            state.avatar = from.cell;
            for (Move move; move.action < actions; ++move.action) {
                const std::optional<Cell> to = mine_.runnerAfter(state, move);
                if (!to) {
                    continue;
                }
                const Footstep step{*to, 1 - from.beat, from.ticks + 1, index, move};
                if (Mine::isDig(move) || mine_.at(state, *to) == gold ||
                    (*to == mine_.exit() && state.stock == 0)) {
                    deeds.emplace_back(from, move);
                } else if (!visited_[markOf(step)] && !Mine::hasGuard(state, *to)) {
                    visited_[markOf(step)] = true;
                    footsteps_.push_back(step);
                }
            }
        }
        return deeds;
    }

    void finishHop(const State& state, const Footstep& walked, Move move, const HopVisitor& visit) {
        // On a level full of bricks one expansion copies it thousands of times.
        constexpr std::size_t manyCells = 2000;
        if (state.codes.size() > manyCells && budget_.exhausted()) {
            return;
        }
        after_ = state;
        mine_.make(after_, move);
        if (mine_.isDead(after_)) {
            return;
        }
        const int waits = harmlessWait(after_);
        for (int tick = 0; tick < waits; ++tick) {
            mine_.make(after_, Mine::pass);
        }
        // No rule asks which way the runner faces.
        after_.pose = 0;
        key_.clear();
        appendKey(after_, key_);
        visit({key_, walked, move, waits}, after_);
    }

    /// If all holes close before the runner can be near a brick or a guard, and no guard can move,
    /// then he loses nothing but time by waiting for that, and on to the first beat.
    int harmlessWait(const State& state) const {
        const int ticks = Mine::ticksToHeal(state);
        const bool isHarmless = !isOptimal_ && ticks <= ticksToTrouble_[placeOf(state.avatar)] &&
                                !mine_.isSolved(state) && mine_.isSupported(state, state.avatar) &&
                                mine_.guardsAreBoxedIn(state);
        return isHarmless ? ticks + (ticks + state.counters.front()) % 2 : 0;
    }

    /// First come the plays that have disturbed few guards for the gold that they have won.
    int rate(const State& state) const {
        const auto placeOfGuard = [](const tiles::Actor& guard) { return ElementId::of(guard.at); };
        const auto disturbed = std::ranges::count_if(state.actors, [&](const tiles::Actor& guard) {
            return !std::ranges::binary_search(mine_.initial().actors, placeOfGuard(guard), {},
                                               placeOfGuard);
        });
        const std::int64_t rank =
            (disturbed + state.stock) * (mine_.initial().stock + 1) + state.stock;
        return static_cast<int>(std::min<std::int64_t>(rank, std::numeric_limits<int>::max()));
    }

    /// To the nearest gold, or else the exit. Unless the optimum is asked for, open holes count
    /// too, since they multiply the states.
    int distanceLeft(const State& state) const {
        const auto distanceTo = [&](Cell cell) {
            return std::abs(cell.x - state.avatar.x) + std::abs(cell.y - state.avatar.y);
        };
        int nearest = state.stock == 0 ? distanceTo(mine_.exit()) : std::numeric_limits<int>::max();
        int holes = 0;
        for (std::size_t slot = 0; slot < state.codes.size(); ++slot) {
            if (state.codes[slot] == gold) {
                nearest = std::min(nearest, distanceTo(mine_.changingCells()[slot]));
            }
            holes += state.codes[slot] > brick ? 1 : 0;
        }
        constexpr int pricePerHole = 4;
        return nearest + (isOptimal_ ? 0 : pricePerHole * holes);
    }

    Line movesOf(const Hop& hop) const {
        Line line(hop.waits, mine_.text(Mine::pass));
        line.push_back(mine_.text(hop.move));
        for (Footstep step = hop.walked; step.previous >= 0; step = footsteps_[step.previous]) {
            line.push_back(mine_.text(step.move));
        }
        std::ranges::reverse(line);
        return line;
    }

    const Mine& mine_;
    Budget& budget_;
    bool isOptimal_;
    /// Only where time may be lost.
    std::vector<std::uint8_t> ticksToTrouble_;
    std::vector<Footstep> footsteps_;
    std::vector<bool> visited_;
    State after_;
    Key key_;
};

}  // namespace

Verdict searchMine(const Mine& mine, SolveOptions options, Budget& budget) {
    MineSpace space(mine, options.optimal, budget);
    Verdict verdict = findShortestPath(space, options, budget);
    // The waits may have been needless.
    verdict.optimal = verdict.optimal && options.optimal;
    return verdict;
}

}  // namespace gadgetry::lode
