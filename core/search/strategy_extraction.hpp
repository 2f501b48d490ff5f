#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "core/base/budget.hpp"
#include "core/rules/rules.hpp"
#include "core/rules/verdict.hpp"
#include "core/search/state_table.hpp"

namespace gadgetry {

/// A position's outcome under best play, and the number of moves until the end.
struct Value {
    Outcome outcome = Outcome::Open;
    int distance = 0;
};

/// Orders values as `side` likes them: a quick win first, a slow loss before a quick one, and
/// what is not known last.
inline std::pair<int, int> preference(Value value, Side side) {
    if (value.outcome == Outcome::Open) {
        return {0, 0};
    }
    if (value.outcome == Outcome::Draw) {
        return {2, 0};
    }
    return value.outcome == winFor(side) ? std::pair(3, -value.distance)
                                         : std::pair(1, value.distance);
}

/// Reads the principal line and the strategies out of the values that a search has settled.
template <Rules R>
class StrategyExtraction {
public:
    using Lookup = std::function<Value(const Key&)>;

    StrategyExtraction(const R& rules, Lookup lookup, Budget& budget)
        : rules_(rules), lookup_(std::move(lookup)), budget_(budget) {}

    Verdict verdict(SolveOptions options, const Message& basis) {
        const Outcome outcome = valueOf(rules_.initial()).outcome;
        if (outcome == Outcome::Open) {
            return {};
        }
        Verdict verdict{.outcome = outcome, .basis = basis, .line = principalLine()};
        if (!options.certificate) {
            return verdict;
        }
        StrategyProof proof{outcome, {}};
        for (const Side side : {Side::First, Side::Second}) {
            if (outcome == winFor(opponent(side))) {
                continue;
            }
            std::optional<Strategy> strategy = strategyOf(side);
            if (!strategy) {
                return verdict;
            }
            proof.strategies.push_back(std::move(*strategy));
        }
        verdict.certificate = std::move(proof);
        return verdict;
    }

private:
    using State = typename R::State;
    using Move = typename R::Move;

    struct Frame {
        StrategyNode node;
        std::vector<Move> moves;
        std::size_t next = 0;
        typename R::Undo undo{};
    };

    Key keyOf(const State& state) const {
        Key key;
        rules_.key(state, key);
        return key;
    }

    Value valueOf(const State& state) const {
        const Outcome ended = rules_.outcome(state);
        return ended == Outcome::Open ? lookup_(keyOf(state)) : Value{ended, 0};
    }

    std::vector<Move> movesOf(const State& state) const {
        std::vector<Move> moves;
        if (rules_.outcome(state) == Outcome::Open) {
            rules_.moves(state, moves);
        }
        return moves;
    }

    Move bestMove(State& state) const {
        const Side side = rules_.toMove(state);
        const auto liking = [&](const Move& move) {
            const typename R::Undo undo = rules_.make(state, move);
            const Value value = valueOf(state);
            rules_.undo(state, move, undo);
            return preference(value, side);
        };
        return std::ranges::max(movesOf(state), {}, liking);
    }

    Line principalLine() const {
        Line line;
        std::set<Key> seen;
        State state = rules_.initial();
        while (rules_.outcome(state) == Outcome::Open && seen.insert(keyOf(state)).second) {
            const Move move = bestMove(state);
            line.push_back(rules_.text(state, move));
            rules_.make(state, move);
        }
        return line;
    }

    Frame frameFor(StrategyNode node, State& state, Side side) const {
        const bool own = rules_.outcome(state) == Outcome::Open && rules_.toMove(state) == side;
        return {node, own ? std::vector{bestMove(state)} : movesOf(state)};
    }

    std::optional<Strategy> strategyOf(Side side) {
        Strategy strategy{side, {{}}};
        State state = rules_.initial();
        StateTable<StrategyNode> nodes;
        nodes.insert(keyOf(state), StrategyNode(0));
        std::deque<Frame> stack = {frameFor(StrategyNode(0), state, side)};
        while (!stack.empty()) {
            if (budget_.exhausted()) {
                return std::nullopt;
            }
            Frame& frame = stack.back();
            if (frame.next > 0) {
                rules_.undo(state, frame.moves[frame.next - 1], frame.undo);
            }
            if (frame.next == frame.moves.size()) {
                stack.pop_back();
                continue;
            }
            const Move move = frame.moves[frame.next++];
            std::string text = rules_.text(state, move);
            frame.undo = rules_.make(state, move);
            const auto [id, added] =
                nodes.insert(keyOf(state), StrategyNode(countOf(strategy.nodes)));
            strategy.nodes[frame.node.value].push_back({std::move(text), nodes.get(id)});
            if (added) {
                strategy.nodes.emplace_back();
                stack.push_back(frameFor(nodes.get(id), state, side));
            }
        }
        return strategy;
    }

    const R& rules_;
    Lookup lookup_;
    Budget& budget_;
};

}  // namespace gadgetry
