#include "core/games/geography/rules.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"

namespace gadgetry::geography {

GeographyRules::GeographyRules(const Board& board)
    : index_(board), successors_(board.nodes().size()) {
    for (const auto& [id, node] : board.nodes()) {
        names_.push_back(node.name);
        labels_.push_back(node.label);
    }
    for (const auto& [id, edge] : board.edges()) {
        successors_[index_.of(edge.from)].emplace_back(index_.of(edge.to));
    }
    for (std::vector<Vertex>& targets : successors_) {
        std::ranges::sort(targets);
        targets.erase(std::ranges::unique(targets).begin(), targets.end());
    }
    initial_.side = board.setting(secondToMove) == 1 ? Side::Second : Side::First;
    initial_.marked = Flags(index_.count());
    for (const auto& [element, stack] : board.stacks()) {
        initial_.marked.flip(index_.of(element));
        if (stack.back().kind == token) {
            initial_.at = Vertex(index_.of(element));
        }
    }
}

Outcome GeographyRules::outcome(const State& state) const {
    const bool stuck = std::ranges::all_of(successors_[state.at.value],
                                           [&](Vertex next) { return state.marked[next.value]; });
    return stuck ? winFor(opponent(state.side)) : Outcome::Open;
}

void GeographyRules::moves(const State& state, std::vector<Move>& moves) const {
    for (const Vertex next : successors_[state.at.value]) {
        if (!state.marked[next.value]) {
            moves.push_back(next);
        }
    }
}

GeographyRules::Undo GeographyRules::make(State& state, Move move) {
    state.marked.flip(move.value);
    state.side = opponent(state.side);
    return std::exchange(state.at, move);
}

void GeographyRules::undo(State& state, Move move, const Undo& from) {
    state.marked.flip(move.value);
    state.side = opponent(state.side);
    state.at = from;
}

void GeographyRules::key(const State& state, Key& key) {
    // The number of marks gives the side to move.
    appendToKey(key, state.at.value);
    key += state.marked.bytes();
}

Message GeographyRules::label(const State& /*state*/, Move move) const {
    const std::string& label = labels_[move.value];
    return Message::verbatim(trimmed(label).empty() ? names_[move.value] : label);
}

Message GeographyRules::refusal(const State& state, std::string_view text) const {
    const auto named = std::ranges::find(names_, text);
    if (named == names_.end()) {
        return msg("graph", "There is no node “%1”.").arg(excerpt(text));
    }
    if (state.marked[static_cast<int>(named - names_.begin())]) {
        return msg("geography", "“%1” is marked already.").arg(text);
    }
    return msg("graph", "No edge leads from “%1” to “%2”.").arg(names_[state.at.value]).arg(text);
}

void GeographyRules::depict(const State& state, Move move, const Undo& from,
                            BoardEdit& edit) const {
    edit.setStack(index_.id(from.value), {{mark}});
    edit.setStack(index_.id(move.value), {{token}});
    edit.setSetting(secondToMove, state.side == Side::Second ? std::optional(1) : std::nullopt);
}

}  // namespace gadgetry::geography
