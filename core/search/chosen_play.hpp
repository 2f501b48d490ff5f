#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "core/base/budget.hpp"
#include "core/rules/rules.hpp"
#include "core/rules/verdict.hpp"
#include "core/search/state_table.hpp"

namespace gadgetry {

/// The principal line and the certificate of a game that has a solver of its own, which can name a
/// best move in any position. No position may repeat.
template <Rules R>
class ChosenPlay {
public:
    using State = typename R::State;
    using Move = typename R::Move;
    /// Leaves the state as it was.
    using Chooser = std::function<Move(State&)>;

    /// A strategy lists every reply, so it can be far larger than the search that found it.
    static constexpr int mostStrategyNodes = 200'000;

    ChosenPlay(const R& rules, Chooser choose) : rules_(rules), choose_(std::move(choose)) {}

    Line line(int mostMoves) const {
        Line moves;
        State state = rules_.initial();
        while (rules_.outcome(state) == Outcome::Open && countOf(moves) < mostMoves) {
            const Move move = choose_(state);
            moves.push_back(rules_.text(state, move));
            rules_.make(state, move);
        }
        return moves;
    }

    /// Empty if it would be too large, or the budget runs out.
    Certificate certificate(Outcome outcome, Budget& budget) const {
        StrategyProof proof{outcome, {}};
        for (const Side side : {Side::First, Side::Second}) {
            if (outcome == winFor(opponent(side))) {
                continue;
            }
            std::optional<Strategy> strategy = strategyOf(side, budget);
            if (!strategy) {
                return {};
            }
            proof.strategies.push_back(std::move(*strategy));
        }
        return proof;
    }

private:
    std::optional<Strategy> strategyOf(Side side, Budget& budget) const {
        Strategy strategy{side, {}};
        StateTable<StrategyNode> nodes;
        std::deque<State> pending;
        const auto nodeOf = [&](const State& state) {
            Key key;
            rules_.key(state, key);
            const auto [id, added] = nodes.insert(key, StrategyNode(countOf(strategy.nodes)));
            if (added) {
                strategy.nodes.emplace_back();
                pending.push_back(state);
            }
            return nodes.get(id);
        };
        nodeOf(rules_.initial());
        for (int node = 0; !pending.empty(); ++node, pending.pop_front()) {
            if (budget.exhausted() || countOf(strategy.nodes) > mostStrategyNodes) {
                return std::nullopt;
            }
            State& state = pending.front();
            for (const Move& move : movesToCover(state, side)) {
                std::string text = rules_.text(state, move);
                const typename R::Undo undo = rules_.make(state, move);
                const StrategyNode next = nodeOf(state);
                rules_.undo(state, move, undo);
                strategy.nodes[node].push_back({std::move(text), next});
            }
        }
        return strategy;
    }

    std::vector<Move> movesToCover(State& state, Side side) const {
        std::vector<Move> moves;
        if (rules_.outcome(state) != Outcome::Open) {
            return moves;
        }
        if (rules_.toMove(state) == side) {
            moves.push_back(choose_(state));
        } else {
            rules_.moves(state, moves);
        }
        return moves;
    }

    const R& rules_;
    Chooser choose_;
};

}  // namespace gadgetry
