#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/search/parallel.hpp"
#include "core/search/strategy_extraction.hpp"

namespace gadgetry {

/// Alpha-beta on win, draw and loss with a table of exact values, for games whose positions
/// cannot repeat.
///
/// All threads search the same tree. One that meets a position which another has begun puts it
/// off until last (Weill's ABDADA), so they spread over the moves without any other protocol.
template <Rules R>
class AndOrSearch {
public:
    AndOrSearch(const R& rules, Budget& budget) : rules_(rules), budget_(budget) {}

    Verdict solve(SolveOptions options) {
        // Small positions finish before threads would pay, and always in the same way.
        constexpr std::int64_t soloSteps = 20'000;
        Worker(*this).run(soloSteps);
        if (!finished_) {
            runOnThreads(budget_.threads(), [this](int) {
                Worker(*this).run(std::numeric_limits<std::int64_t>::max());
            });
        }
        const auto lookup = [this](const Key& key) { return table_.find(key).value_or(Value()); };
        return StrategyExtraction<R>(rules_, lookup, budget_)
            .verdict(options, msg("engine", "The search tried every reply to the winning moves."));
    }

private:
    using Move = typename R::Move;

    class Worker {
    public:
        explicit Worker(AndOrSearch& search)
            : search_(search), rules_(search.rules_), state_(rules_.initial()) {}

        void run(std::int64_t mostSteps) {
            constexpr int stepsPerPoll = 256;
            enter(true);
            for (std::int64_t step = 1; !stack_.empty(); ++step) {
                advance();
                if (step % stepsPerPoll != 1) {
                    continue;
                }
                if (!search_.budget_.spend(std::exchange(nodes_, 0)) || search_.finished_ ||
                    step >= mostSteps) {
                    return;
                }
                dropSettledFrames();
            }
            search_.budget_.spend(nodes_);
            search_.finished_ = true;
        }

    private:
        /// The moves of all frames lie in one list, so a node allocates nothing.
        struct Frame {
            StateId id;
            Side side;
            std::size_t firstMove;
            /// Moves from here on were put off once, and are not put off again.
            std::size_t firstPutOff;
            std::size_t next;
            Value best = {};
            typename R::Undo undo{};
        };

        enum class Entry : std::uint8_t { Settled, Pushed, Busy };

        Entry enter(bool evenIfBusy) {
            ++nodes_;
            settled_ = {rules_.outcome(state_), 0};
            if (settled_.outcome != Outcome::Open) {
                return Entry::Settled;
            }
            key_.clear();
            rules_.key(state_, key_);
            const auto [id, added] = search_.table_.insert(key_, {});
            if (!added) {
                settled_ = search_.table_.get(id);
                if (settled_.outcome != Outcome::Open) {
                    return Entry::Settled;
                }
                if (!evenIfBusy) {
                    return Entry::Busy;
                }
            }
            const std::size_t first = moves_.size();
            rules_.moves(state_, moves_);
            stack_.push_back({id, rules_.toMove(state_), first, moves_.size(), first});
            return Entry::Pushed;
        }

        void advance() {
            Frame& frame = stack_.back();
            if (frame.next == moves_.size() || frame.best.outcome == winFor(frame.side)) {
                finish({frame.best.outcome, frame.best.distance + 1});
                return;
            }
            const Move move = moves_[frame.next];
            frame.undo = rules_.make(state_, move);
            switch (enter(frame.next >= frame.firstPutOff || frame.next + 1 == moves_.size())) {
                case Entry::Pushed:
                    break;
                case Entry::Settled:
                    takeBack(settled_);
                    break;
                case Entry::Busy:
                    takeBack({});
                    moves_.push_back(move);
                    break;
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
            search_.table_.update(stack_.back().id, [&](Value& known) {
                if (known.outcome == Outcome::Open) {
                    known = value;
                }
            });
            leave(value);
        }

        void leave(Value value) {
            moves_.resize(stack_.back().firstMove);
            stack_.pop_back();
            if (!stack_.empty()) {
                takeBack(value);
            }
        }

        /// Stops work below a position that another thread has settled meanwhile.
        void dropSettledFrames() {
            constexpr std::size_t mostFramesChecked = 128;
            for (std::size_t depth = 0; depth < std::min(stack_.size(), mostFramesChecked);
                 ++depth) {
                const Value value = search_.table_.get(stack_[depth].id);
                if (value.outcome == Outcome::Open) {
                    continue;
                }
                while (stack_.size() > depth + 1) {
                    leave({});
                }
                leave(value);
            }
        }

        AndOrSearch& search_;
        const R& rules_;
        typename R::State state_;
        std::vector<Frame> stack_;
        std::vector<Move> moves_;
        Key key_;
        Value settled_;
        std::int64_t nodes_ = 0;
    };

    const R& rules_;
    Budget& budget_;
    StateTable<Value> table_;
    std::atomic<bool> finished_ = false;
};

}  // namespace gadgetry
