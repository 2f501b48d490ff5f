#include "core/games/ncl/rules/rules.hpp"

#include "core/base/text.hpp"
#include "core/games/ncl/solver/region_search.hpp"
#include "core/games/ncl/solver/symbolic_search.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::ncl {

NclRules::NclRules(const Board& board) : network_(board) {
    for (const auto& [id, node] : board.nodes()) {
        names_.push_back(node.name);
    }
    endless_ = board.setting(endlessSetting) == 1;
}

NclRules::State NclRules::restore(std::string_view key) const {
    State state{Flags(key)};
    for (ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
        state.wrong += network_[arc].target == !state.flipped[arc.value] ? 1 : 0;
    }
    return state;
}

Outcome NclRules::outcome(const State& state) const {
    if (state.wrong == 0 && !endless_) {
        return Outcome::FirstWins;
    }
    for (ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
        if (network_.canFlip(arc, state.flipped)) {
            return Outcome::Open;
        }
    }
    return Outcome::SecondWins;
}

void NclRules::moves(const State& state, std::vector<Move>& moves) const {
    for (ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
        if (network_.canFlip(arc, state.flipped)) {
            moves.push_back(arc);
        }
    }
}

std::optional<ArcId> NclRules::arcOf(std::string_view text) const {
    const std::int64_t index = integerOf(text).value_or(-1);
    return index >= 0 && index < network_.arcCount() ? std::optional(ArcId(static_cast<int>(index)))
                                                     : std::nullopt;
}

std::optional<NclRules::Move> NclRules::legalMove(const State& state,
                                                  const std::string& text) const {
    const std::optional<ArcId> arc = arcOf(text);
    return arc && network_.canFlip(*arc, state.flipped) ? arc : std::nullopt;
}

NclRules::Undo NclRules::make(State& state, Move move) const {
    state.flipped.flip(move.value);
    if (const std::optional<bool> target = network_[move].target) {
        state.wrong += *target == state.flipped[move.value] ? -1 : 1;
    }
    return {};
}

Message NclRules::label(const State& state, Move move) const {
    const Network::Arc& arc = network_[move];
    const bool flipped = state.flipped[move.value];
    return msg("ncl", "turn to %1 → %2")
        .arg(names_[(flipped ? arc.tail : arc.head).value])
        .arg(names_[(flipped ? arc.head : arc.tail).value]);
}

Message NclRules::status(const State& state) {
    return state.wrong == 0 ? Message() : msg("ncl", "Edges still to reverse: %1").arg(state.wrong);
}

Message NclRules::refusal(const State& state, std::string_view text) const {
    const std::optional<ArcId> arc = arcOf(text);
    if (!arc) {
        return msg("ncl", "A move is the index of an edge, from 0 to %1.")
            .arg(network_.arcCount() - 1);
    }
    const VertexId head = network_.headOf(*arc, state.flipped);
    return msg("ncl", "Node %1 would be left with an inflow of %2, and needs 2.")
        .arg(names_[head.value])
        .arg(network_.inflow(head, state.flipped) - network_[*arc].weight);
}

void NclRules::depict(const State& /*state*/, Move move, const Undo& /*undo*/,
                      BoardEdit& edit) const {
    const ElementId element = network_[move].element;
    Edge edge = edit.board().edges().at(element);
    edge.reverse();
    edit.setEdge(element, edge);
    if (network_[move].target) {
        edit.setStack(element, {{edit.board().piece(element, keepPiece) != nullptr ? reversePiece
                                                                                   : keepPiece}});
    }
}

Result<Line> NclRules::approach(const State& state, ElementId element) const {
    for (ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
        if (network_[arc].element == element) {
            return network_.canFlip(arc, state.flipped) ? Result<Line>(Line{moveOf(arc)})
                                                        : Error{refusal(state, moveOf(arc))};
        }
    }
    return Error{msg("ncl", "Click an edge to flip it.")};
}

Verdict NclRules::solve(SolveOptions options, Budget& budget) const {
    if (endless_) {
        return {.basis =
                    msg("ncl", "This is free play, which has no goal. Give it a target first.")};
    }
    // Listing a configuration takes time in the number of edges.
    constexpr std::int64_t mostWork = 3'000'000;
    Budget slice = Budget::slice(budget, mostWork / std::max(30, network_.arcCount()));
    StepSpace<NclRules> space(*this);
    Verdict listed = findShortestPath(space, {true, options.certificate}, slice);
    if (listed.outcome != Outcome::Open || budget.exhausted()) {
        return listed;
    }
    const Verdict composed = searchByRegions(network_, options, budget);
    const bool suffices = composed.outcome == Outcome::SecondWins ||
                          (composed.outcome == Outcome::FirstWins && !options.optimal);
    return suffices || budget.exhausted() ? composed
                                          : searchSymbolically(network_, options, budget);
}

}  // namespace gadgetry::ncl
