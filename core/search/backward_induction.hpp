#pragma once

#include <deque>
#include <vector>

#include "core/search/parallel.hpp"
#include "core/search/strategy_extraction.hpp"

namespace gadgetry {

/// Lists every reachable position, then works back from the finished ones. What neither side can
/// force to an end is a draw. Unlike a depth-first table, this is sound where positions repeat.
template <Restorable R>
class BackwardInduction {
public:
    BackwardInduction(const R& rules, Budget& budget) : rules_(rules), budget_(budget) {}

    Verdict solve(SolveOptions options) {
        Key key;
        rules_.key(rules_.initial(), key);
        std::vector<StateId> layer = {table_.insert(key, {}).first};
        while (!layer.empty() && !budget_.exhausted()) {
            layer = expandLayer(layer);
        }
        while (!settled_.empty() && !budget_.exhausted()) {
            tellParents(table_.get(settled_.front()));
            settled_.pop_front();
        }
        if (budget_.exhausted()) {
            return {};
        }
        const auto lookup = [this](const Key& wanted) {
            const Value value = table_.find(wanted).value_or(Position()).value;
            return value.outcome == Outcome::Open ? Value{Outcome::Draw} : value;
        };
        return StrategyExtraction<R>(rules_, lookup, budget_)
            .verdict(options,
                     msg("engine",
                         "The search worked back from the end through every reachable position."));
    }

private:
    struct Position {
        Value value;
        Side side = Side::First;
        int movesNotLost = 0;
        /// The head of this position's list in `parents_`.
        std::int64_t firstParent = -1;
    };

    struct ParentLink {
        StateId parent;
        std::int64_t next;
    };

    /// What one thread found in one layer.
    struct Harvest {
        std::vector<StateId> fresh;
        std::vector<StateId> won;
        std::vector<std::pair<StateId, StateId>> moves;
    };

    std::vector<StateId> expandLayer(const std::vector<StateId>& layer) {
        constexpr int positionsPerThread = 256;
        const int threads = std::clamp(countOf(layer) / positionsPerThread, 1, budget_.threads());
        std::vector<Harvest> harvests(threads);
        runOnThreads(threads, budget_, [&](int thread) {
            for (int index = thread; index < countOf(layer) && budget_.spend(); index += threads) {
                expand(layer[index], harvests[thread]);
            }
        });
        std::vector<StateId> next;
        for (const Harvest& harvest : harvests) {
            if (budget_.exhausted()) {
                break;
            }
            next.insert(next.end(), harvest.fresh.begin(), harvest.fresh.end());
            settled_.insert(settled_.end(), harvest.won.begin(), harvest.won.end());
            for (const auto& [parent, child] : harvest.moves) {
                table_.update(child, [&](Position& position) {
                    parents_.push_back(
                        {parent, std::exchange(position.firstParent, std::ssize(parents_))});
                });
            }
        }
        return next;
    }

    void expand(StateId id, Harvest& harvest) {
        typename R::State state = rules_.restore(table_.keyOf(id));
        const Outcome ended = rules_.outcome(state);
        std::vector<typename R::Move> moves;
        if (ended == Outcome::Open) {
            rules_.moves(state, moves);
        } else if (ended != Outcome::Draw) {
            harvest.won.push_back(id);
        }
        table_.update(id, [&](Position& position) {
            position.value.outcome = ended;
            position.side = rules_.toMove(state);
            position.movesNotLost = countOf(moves);
        });
        for (const auto& move : moves) {
            const typename R::Undo undo = rules_.make(state, move);
            Key key;
            rules_.key(state, key);
            rules_.undo(state, move, undo);
            const auto [child, added] = table_.insert(key, {});
            harvest.moves.emplace_back(id, child);
            if (added) {
                harvest.fresh.push_back(child);
            }
        }
    }

    void tellParents(const Position& child) {
        for (std::int64_t link = child.firstParent; link >= 0; link = parents_[link].next) {
            table_.update(parents_[link].parent, [&](Position& parent) {
                if (parent.value.outcome != Outcome::Open) {
                    return;
                }
                if (child.value.outcome == winFor(parent.side) || --parent.movesNotLost == 0) {
                    parent.value = {child.value.outcome, child.value.distance + 1};
                    settled_.push_back(parents_[link].parent);
                }
            });
        }
    }

    const R& rules_;
    Budget& budget_;
    StateTable<Position> table_;
    std::deque<ParentLink> parents_;
    std::deque<StateId> settled_;
};

}  // namespace gadgetry
