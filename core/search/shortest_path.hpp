#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <tuple>
#include <vector>

#include <queue>

#include "core/base/budget.hpp"
#include "core/base/interruption.hpp"
#include "core/rules/rules.hpp"
#include "core/rules/verdict.hpp"
#include "core/search/parallel.hpp"
#include "core/search/state_table.hpp"

namespace gadgetry {

/// A state that a search space reaches by one of its moves, which may stand for many real ones.
struct Successor {
    std::string_view key;
    int cost = 1;
    /// Lower looks more promising. It only orders a search that need not be optimal.
    int estimate = 0;
    /// No solution from the state costs less.
    int bound = 0;
};

using SuccessorVisitor = std::function<void(const Successor&)>;

template <class S>
concept SearchSpace = requires(S space, const Key key, const SuccessorVisitor visit) {
    { space.start() } -> std::same_as<Key>;
    { space.solved(key) } -> std::same_as<bool>;
    space.expand(key, visit);
    /// The cheapest real moves from a state to one of its successors. It is asked along one path,
    /// in order from the start.
    { space.connect(key, key) } -> std::same_as<Line>;
};

/// A space whose copies can expand states on several threads at once.
template <class S>
concept SharableSpace = SearchSpace<S> && S::copiesAreIndependent;

/// The plain space of a puzzle, in which each move is one real move.
template <Restorable R>
class StepSpace {
public:
    explicit StepSpace(const R& rules) : rules_(rules) {}

    Key start() const {
        Key key;
        rules_.key(rules_.initial(), key);
        return key;
    }

    bool solved(const Key& key) const {
        return rules_.outcome(rules_.restore(key)) == Outcome::FirstWins;
    }

    void expand(const Key& key, const SuccessorVisitor& visit) const {
        forEachMove(key, [&](const typename R::Move&, const Successor& next) { visit(next); });
    }

    Line connect(const Key& from, const Key& to) const {
        Line line;
        forEachMove(from, [&](const typename R::Move& move, const Successor& next) {
            if (next.key == to && line.empty()) {
                line = {rules_.text(rules_.restore(from), move)};
            }
        });
        return line;
    }

private:
    template <class Visit>
    void forEachMove(const Key& key, const Visit& visit) const {
        typename R::State state = rules_.restore(key);
        std::vector<typename R::Move> moves;
        if (rules_.outcome(state) == Outcome::Open) {
            rules_.moves(state, moves);
        }
        for (const auto& move : moves) {
            interruptionPoint();
            interruptionPointBefore(std::ssize(key));
            const typename R::Undo undo = rules_.make(state, move);
            Key next;
            rules_.key(state, next);
            Successor successor{next};
            if constexpr (hasHook<R, Hook::LowerBound>()) {
                successor.bound = rules_.lowerBound(state);
            }
            rules_.undo(state, move, undo);
            visit(move, successor);
        }
    }

    const R& rules_;
};

/// A* search. Unless the optimum is asked for, the space's estimate goes before the cost, and its
/// bound is overweighted.
///
/// A long search goes on in rounds. Each thread works through a queue of its own, and between
/// rounds the best states of all queues are dealt out anew.
template <SearchSpace Space>
class ShortestPathSearch {
public:
    /// Small searches finish before threads would pay, and always in the same way.
    static constexpr std::int64_t usualSoloSteps = 20'000;

    ShortestPathSearch(Space& space, SolveOptions options, Budget& budget)
        : space_(space), options_(options), budget_(budget) {}

    Verdict solve(std::int64_t soloSteps = usualSoloSteps) {
        root_ = table_.insert(space_.start(), {}).first;
        Lane& first = lanes_.emplace_back(Lane{&space_});
        first.queue.push({0, 0, 0, root_});
        const bool shares = SharableSpace<Space> && budget_.threads() > 1;
        work(first, shares ? soloSteps : std::numeric_limits<std::int64_t>::max());
        std::optional<StateId> goal = first.goal;
        if constexpr (SharableSpace<Space>) {
            if (!goal && !first.queue.empty() && !budget_.exhausted()) {
                goal = workInRounds();
            }
        }
        if (goal) {
            return solution(*goal);
        }
        // A space may cut an expansion short when the budget ends, and then nothing is proved.
        if (budget_.reason() != StopReason::None) {
            return {};
        }
        return {.outcome = Outcome::SecondWins,
                .basis = msg("engine",
                             "The search met every reachable state that it could not rule out, and "
                             "none is solved.")};
    }

private:
    static constexpr int stepsPerRound = 2048;

    struct Visit {
        std::int64_t cost = 0;
        StateId parent;
        bool expanded = false;
    };

    struct Waiting {
        int estimate;
        int bound;
        std::int64_t total;
        StateId id;

        bool operator>(const Waiting& other) const {
            return std::tie(estimate, total, bound) >
                   std::tie(other.estimate, other.total, other.bound);
        }
    };

    /// One thread's share, on cache lines of its own.
    struct alignas(128) Lane {
        Space* space;
        std::priority_queue<Waiting, std::deque<Waiting>, std::greater<>> queue = {};
        /// A solved state at the head of the queue.
        std::optional<StateId> goal = {};
        bool orderedByCost = true;
    };

    void work(Lane& lane, std::int64_t steps) {
        lane.goal.reset();
        for (; steps > 0 && !lane.queue.empty() && !roundIsOver_ && budget_.spend(); --steps) {
            if (lane.queue.top().total > roundTotal_) {
                return;
            }
            const StateId id = lane.queue.top().id;
            const Key key = table_.keyOf(id);
            if (!table_.get(id).expanded && lane.space->solved(key)) {
                lane.goal = id;
                return;
            }
            lane.queue.pop();
            Visit before;
            table_.update(id, [&](Visit& visit) {
                before = visit;
                visit.expanded = true;
            });
            if (!before.expanded) {
                lane.space->expand(key, [&](const Successor& next) {
                    reach(lane, next, {before.cost + next.cost, id});
                });
            }
        }
    }

    std::optional<StateId> workInRounds() {
        std::deque<Space> copies;
        while (countOf(lanes_) < budget_.threads()) {
            lanes_.push_back({&copies.emplace_back(space_)});
        }
        lanes_.front().orderedByCost = options_.optimal;
        for (std::optional<StateId> best = deal(); best && !budget_.exhausted(); best = deal()) {
            // A solution that one thread meets is the cheapest only once it heads all queues.
            if (space_.solved(table_.keyOf(*best))) {
                return best;
            }
            roundIsOver_ = false;
            runOnThreads(countOf(lanes_), budget_, [&](int thread) {
                Lane& lane = lanes_[thread];
                work(lane, stepsPerRound);
                if (hasWork(lane)) {
                    roundIsOver_ = true;
                }
            });
            for (const Lane& lane : lanes_) {
                if (lane.goal && !options_.optimal) {
                    return lane.goal;
                }
            }
        }
        return std::nullopt;
    }

    bool hasWork(const Lane& lane) const {
        return !lane.queue.empty() && !lane.goal && lane.queue.top().total <= roundTotal_;
    }

    /// Returns the best state that waits.
    std::optional<StateId> deal() {
        const bool someWereIdle =
            !std::ranges::all_of(lanes_, [this](const Lane& lane) { return hasWork(lane); });
        const int mostPerLane = someWereIdle ? 2 * stepsPerRound : 64;
        std::vector<Waiting> best;
        for (Lane& lane : lanes_) {
            for (int taken = 0; taken < mostPerLane && !lane.queue.empty(); lane.queue.pop()) {
                if (!table_.get(lane.queue.top().id).expanded) {
                    best.push_back(lane.queue.top());
                    ++taken;
                }
            }
        }
        std::ranges::sort(best,
                          [](const Waiting& one, const Waiting& other) { return other > one; });
        for (std::size_t index = 0; index < best.size(); ++index) {
            lanes_[index % lanes_.size()].queue.push(best[index]);
        }
        if (options_.optimal && !best.empty()) {
            roundTotal_ = best.front().total;
        }
        return best.empty() ? std::nullopt : std::optional(best.front().id);
    }

    void reach(Lane& lane, const Successor& next, const Visit& arrival) {
        constexpr int haste = 4;
        auto [id, better] = table_.insert(next.key, arrival);
        if (!better) {
            table_.update(id, [&](Visit& known) {
                // A bound may drop by more than a move costs, so the optimum needs states reopened.
                better = (options_.optimal || !known.expanded) && arrival.cost < known.cost;
                if (better) {
                    known = arrival;
                }
            });
        }
        const int estimate = options_.optimal ? 0 : next.estimate;
        const int bound = options_.optimal ? next.bound : haste * next.bound;
        lane.orderedByCost = lane.orderedByCost && estimate == 0 && bound == next.bound;
        if (better) {
            lane.queue.push({estimate, bound, arrival.cost + bound, id});
        }
    }

    /// A solution can be exponentially long, and outweigh the search that found it.
    bool affordsCopyOf(const Line& line) {
        return budget_.affords(static_cast<std::int64_t>(line.size() * sizeof(std::string)));
    }

    Verdict solution(StateId goal) {
        std::deque<StateId> path = {goal};
        while (path.front() != root_) {
            path.push_front(table_.get(path.front()).parent);
        }
        Verdict verdict{.outcome = Outcome::FirstWins,
                        .basis = msg("engine", "The search found a solution.")};
        for (std::size_t hop = 1; hop < path.size(); ++hop) {
            const Line moves = space_.connect(table_.keyOf(path[hop - 1]), table_.keyOf(path[hop]));
            const bool mustGrow = verdict.line.size() + moves.size() > verdict.line.capacity();
            if (mustGrow ? !affordsCopyOf(verdict.line) : budget_.exhausted()) {
                return {};
            }
            verdict.line.insert(verdict.line.end(), moves.begin(), moves.end());
        }
        verdict.cost = table_.get(goal).cost;
        verdict.optimal = lanes_.front().orderedByCost;
        if (options_.certificate) {
            if (!affordsCopyOf(verdict.line)) {
                return {};
            }
            verdict.certificate = Solution{verdict.line};
        }
        return verdict;
    }

    Space& space_;
    SolveOptions options_;
    Budget& budget_;
    StateTable<Visit> table_;
    std::vector<Lane> lanes_;
    StateId root_;
    /// States of a higher total wait for a later round, since the optimum may never need them.
    std::int64_t roundTotal_ = std::numeric_limits<std::int64_t>::max();
    std::atomic<bool> roundIsOver_ = false;
};

template <SearchSpace Space>
Verdict findShortestPath(Space& space, SolveOptions options, Budget& budget) {
    return ShortestPathSearch<Space>(space, options, budget).solve();
}

}  // namespace gadgetry
