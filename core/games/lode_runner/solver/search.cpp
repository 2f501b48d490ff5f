#include "core/games/lode_runner/solver/search.hpp"

#include <algorithm>

#include "core/games/lode_runner/solver/relaxed_reachability.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::lode {
namespace {

using tiles::Move;
using tiles::State;

constexpr int actions = LodeRunnerPhysics::digRight.action + 1;

class RunnerSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    RunnerSpace(const LodeRunnerPhysics& physics, bool optimal, Budget& budget)
        : physics_(physics),
          budget_(budget),
          isOptimal_(optimal),
          visited_(2 * physics.board().extent().cells()) {
        if (!optimal) {
            ticksToTrouble_ = RelaxedReachability(physics, physics.initial()).ticksToTrouble();
        }
    }

    Key start() const {
        Key key;
        appendKey(physics_.initial(), key);
        return key;
    }

    bool solved(const Key& key) const { return physics_.isSolved(tiles::stateOf(key)); }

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
        return static_cast<std::size_t>(cell.y) * physics_.board().extent().width + cell.x;
    }

    std::size_t markOf(const Footstep& step) const { return 2 * placeOf(step.cell) + step.beat; }

    void forEachHop(const Key& key, const HopVisitor& visit) {
        State state = tiles::stateOf(key);
        if (physics_.isDead(state)) {
            return;
        }
        if (LodeRunnerPhysics::ticksToHeal(state) > 0 || !physics_.guardsAreBoxedIn(state)) {
            for (Move move; move.action < actions; ++move.action) {
                if (physics_.runnerAfter(state, move)) {
                    finishHop(state, {}, move, visit);
                }
            }
            return;
        }
        const std::vector<std::pair<Footstep, Move>> deeds = deedsInReach(state);
        if (deeds.empty() || RelaxedReachability(physics_, state).isHopeless()) {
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
                const std::optional<Cell> to = physics_.runnerAfter(state, move);
                if (!to) {
                    continue;
                }
                const Footstep step{*to, 1 - from.beat, from.ticks + 1, index, move};
                if (LodeRunnerPhysics::isDig(move) || physics_.at(state, *to) == gold ||
                    (*to == physics_.exit() && state.stock == 0)) {
                    deeds.emplace_back(from, move);
                } else if (!visited_[markOf(step)] && !LodeRunnerPhysics::hasGuard(state, *to)) {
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
        physics_.make(after_, move);
        if (physics_.isDead(after_)) {
            return;
        }
        const int waits = harmlessWait(after_);
        for (int tick = 0; tick < waits; ++tick) {
            physics_.make(after_, LodeRunnerPhysics::pass);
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
        const int ticks = LodeRunnerPhysics::ticksToHeal(state);
        const bool isHarmless = !isOptimal_ && ticks <= ticksToTrouble_[placeOf(state.avatar)] &&
                                !physics_.isSolved(state) &&
                                physics_.isSupported(state, state.avatar) &&
                                physics_.guardsAreBoxedIn(state);
        return isHarmless ? ticks + (ticks + state.counters.front()) % 2 : 0;
    }

    /// First come the plays that have disturbed few guards for the gold that they have won.
    int rate(const State& state) const {
        const auto placeOfGuard = [](const tiles::Actor& guard) { return ElementId::of(guard.at); };
        const auto disturbed = std::ranges::count_if(state.actors, [&](const tiles::Actor& guard) {
            return !std::ranges::binary_search(physics_.initial().actors, placeOfGuard(guard), {},
                                               placeOfGuard);
        });
        const std::int64_t rank =
            (disturbed + state.stock) * (physics_.initial().stock + 1) + state.stock;
        return static_cast<int>(std::min<std::int64_t>(rank, std::numeric_limits<int>::max()));
    }

    /// To the nearest gold, or else the exit. Unless the optimum is asked for, open holes count
    /// too, since they multiply the states.
    int distanceLeft(const State& state) const {
        const auto distanceTo = [&](Cell cell) {
            return std::abs(cell.x - state.avatar.x) + std::abs(cell.y - state.avatar.y);
        };
        int nearest =
            state.stock == 0 ? distanceTo(physics_.exit()) : std::numeric_limits<int>::max();
        int holes = 0;
        for (std::size_t slot = 0; slot < state.codes.size(); ++slot) {
            if (state.codes[slot] == gold) {
                nearest = std::min(nearest, distanceTo(physics_.changingCells()[slot]));
            }
            holes += state.codes[slot] > brick ? 1 : 0;
        }
        constexpr int pricePerHole = 4;
        return nearest + (isOptimal_ ? 0 : pricePerHole * holes);
    }

    Line movesOf(const Hop& hop) const {
        Line line(hop.waits, physics_.text(LodeRunnerPhysics::pass));
        line.push_back(physics_.text(hop.move));
        for (Footstep step = hop.walked; step.previous >= 0; step = footsteps_[step.previous]) {
            line.push_back(physics_.text(step.move));
        }
        std::ranges::reverse(line);
        return line;
    }

    const LodeRunnerPhysics& physics_;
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

Verdict searchLevel(const LodeRunnerPhysics& physics, SolveOptions options, Budget& budget) {
    RunnerSpace space(physics, options.optimal, budget);
    Verdict verdict = findShortestPath(space, options, budget);
    // The waits may have been needless.
    verdict.optimal = verdict.optimal && options.optimal;
    return verdict;
}

}  // namespace gadgetry::lode
