#include "core/games/graph/rules/rules.hpp"

#include <algorithm>
#include <tuple>

#include "core/base/interruption.hpp"
#include "core/base/text.hpp"

namespace gadgetry::hamilton {

HamiltonRules::HamiltonRules(const Board& board) : index_(board), leaving_(board.nodes().size()) {
    for (const auto& [id, node] : board.nodes()) {
        names_.push_back(node.name);
    }
    for (const auto& [id, edge] : board.edges()) {
        interruptionPoint();
        const Arc forwards{index_.of(edge.from), index_.of(edge.to), id, edge.length > 1};
        arcs_.push_back(forwards);
        if (!edge.directed && edge.from != edge.to) {
            arcs_.push_back({forwards.to, forwards.from, id, forwards.isLong});
        }
        longEdges_ += forwards.isLong ? 1 : 0;
    }
    for (int id = 0; id < countOf(arcs_); ++id) {
        leaving_[arcs_[id].from].emplace_back(id);
    }
    // A move names only its target. Of parallel edges a long one must be used, unless there are
    // two nodes and it is the only way back; a directed one is of no use for the way back.
    const auto waysBack = std::ranges::count_if(
        arcs_, [](const Arc& back) { return back.from == 1 && back.to == 0; });
    const auto rank = [&](ArcId id) {
        const Arc& out = arc(id);
        const bool onlyWayBack = nodeCount() == 2 && out.from == 0 && waysBack == 1 &&
                                 !board.edges().at(out.edge).directed;
        return std::tuple(out.to, onlyWayBack, !out.isLong, !board.edges().at(out.edge).directed,
                          id);
    };
    for (std::vector<ArcId>& list : leaving_) {
        interruptionPoint();
        std::ranges::sort(list, {}, rank);
    }
    initial_.entered = Flags(nodeCount());
    resumeTrail(board);
}

/// Follows the trail for as long as it is a legal walk, which an edit may have ended.
void HamiltonRules::resumeTrail(const Board& board) {
    while (outcome(initial_) == Outcome::Open) {
        std::vector<Move> legal;
        moves(initial_, legal);
        const auto next = std::ranges::find_if(legal, [&](Move move) {
            const Piece* walked = board.piece(arc(move).edge, trail);
            return walked != nullptr && walked->variant == countOf(initial_.walk);
        });
        if (next == legal.end()) {
            return;
        }
        make(initial_, *next);
    }
}

Outcome HamiltonRules::outcome(const State& state) const {
    if (nodeCount() == 0) {
        return Outcome::SecondWins;
    }
    if (countOf(state.walk) == nodeCount()) {
        const auto used =
            std::ranges::count_if(state.walk, [&](ArcId id) { return arc(id).isLong; });
        return used == longEdges_ ? Outcome::FirstWins : Outcome::SecondWins;
    }
    std::vector<Move> legal;
    moves(state, legal);
    return legal.empty() ? Outcome::SecondWins : Outcome::Open;
}

void HamiltonRules::moves(const State& state, std::vector<Move>& moves) const {
    const bool closing = countOf(state.walk) + 1 == nodeCount();
    int lastTarget = -1;
    for (const ArcId id : leaving_[position(state)]) {
        const Arc& next = arc(id);
        const bool backAlongSameEdge =
            !state.walk.empty() && arc(state.walk.back()).edge == next.edge;
        if (next.to == lastTarget || state.entered[next.to] || (next.to == 0) != closing ||
            backAlongSameEdge) {
            continue;
        }
        lastTarget = next.to;
        moves.push_back(id);
    }
}

HamiltonRules::Undo HamiltonRules::make(State& state, Move move) const {
    state.walk.push_back(move);
    state.entered.flip(arc(move).to);
    return {};
}

void HamiltonRules::undo(State& state, Move move, const Undo& /*undo*/) const {
    state.walk.pop_back();
    state.entered.flip(arc(move).to);
}

void HamiltonRules::key(const State& state, Key& key) {
    for (const ArcId id : state.walk) {
        appendToKey(key, id.value);
    }
}

Message HamiltonRules::status(const State& state) const {
    if (nodeCount() == 0) {
        return {};
    }
    return msg("hamilton", "Visited: %1 of %2, from “%3”")
        .arg(std::min(countOf(state.walk) + 1, nodeCount()))
        .arg(nodeCount())
        .arg(names_.front());
}

Message HamiltonRules::refusal(const State& state, std::string_view text) const {
    const auto named = std::ranges::find(names_, text);
    if (named == names_.end()) {
        return msg("graph", "There is no node “%1”.").arg(excerpt(text));
    }
    const auto target = static_cast<int>(named - names_.begin());
    if (state.entered[target]) {
        return msg("hamilton", "“%1” has been visited already.").arg(text);
    }
    if (target == 0 && countOf(state.walk) + 1 < nodeCount()) {
        return msg("hamilton", "The walk returns to its start only after every other node.");
    }
    return msg("hamilton", "No unused edge leads from “%1” to “%2”.")
        .arg(names_[position(state)])
        .arg(text);
}

void HamiltonRules::depict(const State& state, Move move, const Undo& /*undo*/,
                           BoardEdit& edit) const {
    edit.setStack(index_.id(arc(move).from), {{visited}});
    edit.setStack(index_.id(arc(move).to), {{token}});
    edit.setStack(arc(move).edge, {{trail, countOf(state.walk) - 1}});
}

}  // namespace gadgetry::hamilton
