#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/search/parallel.hpp"
#include "core/search/shared_results.hpp"
#include "core/search/strategy_extraction.hpp"

namespace gadgetry {

/// Alpha-beta on win, draw and loss with tables of exact values, for games whose positions
/// cannot repeat.
///
/// All threads search the same tree, each with a table of its own, and share only their large
/// results. Now and then they compare their paths. Where two follow one move and it looks lost,
/// the other moves there will be needed too, so one thread steps aside to them. Where it looks won,
/// they stay together or meet again, and part further down.
template <Rules R>
class AndOrSearch {
public:
    AndOrSearch(const R& rules, Budget& budget) : rules_(rules), budget_(budget), tables_(1) {}

    Verdict solve(SolveOptions options) {
        // Small positions finish before threads would pay, and always in the same way.
        constexpr std::int64_t soloSteps = 20'000;
        Worker(*this, 0).run(soloSteps);
        if (!finished_) {
            tables_.resize(budget_.threads());
            if (budget_.threads() > 1) {
                team_ = std::make_unique<Team>();
                team_->paths.resize(tables_.size());
            }
            runOnThreads(budget_.threads(), budget_, [this](int thread) {
                Worker(*this, thread).run(std::numeric_limits<std::int64_t>::max());
            });
        }
        return StrategyExtraction<R>(
                   rules_, [this](const Key& key) { return valueOf(key); }, budget_)
            .verdict(options, msg("engine", "The search tried every reply to the winning moves."));
    }

private:
    using Move = typename R::Move;

    /// The largest search that has ended below a position, whose result is the best guess at the
    /// position's own.
    struct Evidence {
        std::int64_t nodes = 0;
        Outcome outcome = Outcome::Open;

        void weigh(const Evidence& other) { *this = other.nodes > nodes ? other : *this; }
    };

    struct Waypoint {
        std::size_t digest;
        Evidence evidence;
    };

    struct Team {
        SharedResults<Value> results;
        std::mutex mutex;
        /// By thread, as of its last poll.
        std::vector<std::vector<Waypoint>> paths;
    };

    Value valueOf(const Key& key) const {
        for (const StateTable<Value>& table : tables_) {
            if (const Value value = table.find(key).value_or(Value());
                value.outcome != Outcome::Open) {
                return value;
            }
        }
        return {};
    }

    class Worker {
    public:
        Worker(AndOrSearch& search, int thread)
            : search_(search),
              thread_(thread),
              table_(search.tables_[thread]),
              team_(search.team_.get()),
              rules_(search.rules_),
              state_(rules_.initial()) {}

        void run(std::int64_t mostSteps) {
            constexpr int stepsPerPoll = 256;
            constexpr int stepsPerMeeting = 4 * stepsPerPoll;
            enter();
            for (std::int64_t step = 1; !stack_.empty(); ++step) {
                advance();
                if (step % stepsPerPoll != 1) {
                    continue;
                }
                if (!search_.budget_.spend(std::exchange(nodes_, 0)) || search_.finished_ ||
                    step >= mostSteps) {
                    return;
                }
                if (team_ != nullptr && step % stepsPerMeeting == 1) {
                    dropSettledFrames();
                    changeCourse();
                }
            }
            search_.budget_.spend(nodes_);
            search_.finished_ = true;
        }

    private:
        static constexpr std::size_t mostFramesShared = 256;
        static constexpr std::int64_t leastNodesShared = 256;

        /// The moves of all frames lie in one list, so a node allocates nothing.
        struct Frame {
            StateId id;
            std::size_t digest;
            Side side;
            std::size_t firstMove;
            /// Moves from here on are put off until last, the latest at the front.
            std::size_t firstPutOff;
            std::size_t next;
            std::int64_t enteredAt;
            /// Of the position after the move that was put off last.
            std::optional<std::size_t> putOffDigest = {};
            Evidence evidence = {};
            /// Another thread is or was here too, and waits for the result however small.
            bool hasCompany = false;
            Value best = {};
            typename R::Undo undo{};
        };

        /// The position's value, or else a new frame for it.
        std::optional<Value> enter() {
            ++nodes_;
            ++entered_;
            if (const Outcome outcome = rules_.outcome(state_); outcome != Outcome::Open) {
                return Value{outcome, 0};
            }
            key_.clear();
            rules_.key(state_, key_);
            const std::size_t digest = team_ != nullptr ? SharedResults<Value>::digestOf(key_) : 0;
            if (team_ != nullptr && team_->results.mayHold(digest)) {
                if (const std::optional<Value> told = team_->results.find(key_)) {
                    return told;
                }
            }
            const auto [id, added] = table_.insert(key_, {});
            if (const Value known = added ? Value() : table_.get(id);
                known.outcome != Outcome::Open) {
                return known;
            }
            const std::size_t first = moves_.size();
            rules_.moves(state_, moves_);
            stack_.push_back(
                {id, digest, rules_.toMove(state_), first, moves_.size(), first, entered_});
            return std::nullopt;
        }

        void advance() {
            Frame& frame = stack_.back();
            if (frame.next == moves_.size() || frame.best.outcome == winFor(frame.side)) {
                finish({frame.best.outcome, frame.best.distance + 1});
                return;
            }
            frame.undo = rules_.make(state_, moves_[frame.next]);
            if (const std::optional<Value> settled = enter()) {
                takeBack(*settled);
            }
        }

        void takeBack(Value child) {
            Frame& frame = stack_.back();
            rules_.undo(state_, moves_[frame.next++], frame.undo);
            if (preference(child, frame.side) > preference(frame.best, frame.side)) {
                frame.best = child;
            }
        }

        void finish(Value value) {
            const Frame& frame = stack_.back();
            table_.update(frame.id, [&](Value& known) { known = value; });
            if (team_ != nullptr &&
                (frame.hasCompany || entered_ - frame.enteredAt >= leastNodesShared)) {
                team_->results.add(table_.keyOf(frame.id), value);
            }
            leave(value);
        }

        void leave(Value value) {
            const Frame& frame = stack_.back();
            const Evidence evidence{std::max(entered_ - frame.enteredAt, frame.evidence.nodes + 1),
                                    value.outcome};
            moves_.resize(frame.firstMove);
            stack_.pop_back();
            if (stack_.empty()) {
                return;
            }
            if (value.outcome != Outcome::Open) {
                stack_.back().evidence.weigh(evidence);
            }
            takeBack(value);
        }

        void abandonBelow(std::size_t depth) {
            while (stack_.size() > depth + 1) {
                leave({});
            }
        }

        std::size_t sharedDepth() const { return std::min(stack_.size(), mostFramesShared); }

        /// Stops work below a position that another thread has settled meanwhile.
        void dropSettledFrames() {
            for (std::size_t depth = 0; depth < sharedDepth(); ++depth) {
                if (!team_->results.mayHold(stack_[depth].digest)) {
                    continue;
                }
                if (const std::optional<Value> told =
                        team_->results.find(table_.keyOf(stack_[depth].id))) {
                    abandonBelow(depth);
                    leave(*told);
                }
            }
        }

        const Waypoint* anotherAt(std::size_t depth, std::optional<std::size_t> digest) const {
            for (int other = 0; other < countOf(team_->paths); ++other) {
                const std::vector<Waypoint>& path = team_->paths[other];
                if (other != thread_ && depth < path.size() && path[depth].digest == digest) {
                    return &path[depth];
                }
            }
            return nullptr;
        }

        void gatherEvidence() {
            for (std::size_t depth = sharedDepth(); depth-- > 1;) {
                Frame& frame = stack_[depth];
                if (const Waypoint* other = anotherAt(depth, frame.digest)) {
                    frame.evidence.weigh(other->evidence);
                    frame.hasCompany = true;
                }
                stack_[depth - 1].evidence.weigh(frame.evidence);
            }
        }

        bool shouldStepAside(std::size_t depth) const {
            const Frame& frame = stack_[depth];
            const Frame& child = stack_[depth + 1];
            return frame.next + 1 < frame.firstPutOff && child.evidence.nodes > 0 &&
                   child.evidence.outcome != winFor(frame.side) &&
                   anotherAt(depth + 1, child.digest) != nullptr;
        }

        bool shouldComeBack(std::size_t depth) const {
            const Frame& frame = stack_[depth];
            const Waypoint* other = anotherAt(depth + 1, frame.putOffDigest);
            return frame.next < frame.firstPutOff && other != nullptr &&
                   other->evidence.outcome == winFor(frame.side);
        }

        void switchMove(std::size_t depth, bool aside) {
            const std::size_t left = stack_[depth + 1].digest;
            abandonBelow(depth);
            Frame& frame = stack_[depth];
            --frame.next;
            std::swap(moves_[frame.next],
                      moves_[aside ? --frame.firstPutOff : frame.firstPutOff++]);
            frame.putOffDigest = aside ? std::optional(left) : std::nullopt;
        }

        void changeCourse() {
            const std::scoped_lock lock(team_->mutex);
            gatherEvidence();
            for (std::size_t depth = 0; depth + 1 < sharedDepth(); ++depth) {
                if (const bool aside = shouldStepAside(depth); aside || shouldComeBack(depth)) {
                    switchMove(depth, aside);
                }
            }
            std::vector<Waypoint>& path = team_->paths[thread_];
            path.clear();
            for (std::size_t depth = 0; depth < sharedDepth(); ++depth) {
                path.push_back({stack_[depth].digest, stack_[depth].evidence});
            }
        }

        AndOrSearch& search_;
        int thread_;
        StateTable<Value>& table_;
        /// Null while it works alone.
        Team* team_;
        const R& rules_;
        typename R::State state_;
        std::vector<Frame> stack_;
        std::vector<Move> moves_;
        Key key_;
        /// Since the last poll, and in all.
        std::int64_t nodes_ = 0;
        std::int64_t entered_ = 0;
    };

    const R& rules_;
    Budget& budget_;
    std::deque<StateTable<Value>> tables_;
    std::unique_ptr<Team> team_;
    std::atomic<bool> finished_ = false;
};

}  // namespace gadgetry
