#include "core/games/geography/rules/rules.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "core/base/text.hpp"

namespace gadgetry::geography {

GeographyRules::GeographyRules(const Board& board)
    : index_(board), places_(board), successors_(board.nodes().size()) {
    for (const auto& [id, node] : board.nodes()) {
        named_[node.name] = Vertex(countOf(names_));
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
    constexpr int mostNodesInWholeKey = 2048;
    std::mt19937_64 bits;
    for (int node = 0; index_.count() > mostNodesInWholeKey && node < index_.count(); ++node) {
        digests_.push_back({bits(), bits()});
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

std::optional<GeographyRules::Move> GeographyRules::legalMove(const State& state,
                                                              const std::string& text) const {
    const auto named = named_.find(text);
    const bool legal = named != named_.end() && !state.marked[named->second.value] &&
                       std::ranges::binary_search(successors_[state.at.value], named->second);
    return legal ? std::optional(named->second) : std::nullopt;
}

void GeographyRules::flipMark(State& state, Vertex vertex) const {
    state.marked.flip(vertex.value);
    state.side = opponent(state.side);
    if (!digests_.empty()) {
        state.digest = {state.digest[0] ^ digests_[vertex.value][0],
                        state.digest[1] ^ digests_[vertex.value][1]};
    }
}

GeographyRules::Undo GeographyRules::make(State& state, Move move) const {
    flipMark(state, move);
    return std::exchange(state.at, move);
}

void GeographyRules::undo(State& state, Move move, const Undo& from) const {
    flipMark(state, move);
    state.at = from;
}

void GeographyRules::key(const State& state, Key& key) const {
    // The number of marks gives the side to move.
    appendToKey(key, state.at.value);
    if (digests_.empty()) {
        key += state.marked.bytes();
    } else {
        key.append(reinterpret_cast<const char*>(state.digest.data()), sizeof state.digest);
    }
}

Message GeographyRules::label(const State& /*state*/, Move move) const {
    // A label of only spaces marks a node that merely passes the way on, so it goes by where it
    // leads.
    constexpr int mostNodesSkipped = 64;
    const auto isNameless = [&](Vertex vertex) {
        return !labels_[vertex.value].empty() && trimmed(labels_[vertex.value]).empty();
    };
    Vertex goal = move;
    for (int skipped = 0;
         isNameless(goal) && successors_[goal.value].size() == 1 && skipped < mostNodesSkipped;
         ++skipped) {
        goal = successors_[goal.value].front();
    }
    if (isNameless(goal)) {
        return msg("geography", "further on");
    }
    const std::string& shown =
        labels_[goal.value].empty() ? names_[goal.value] : labels_[goal.value];
    return goal == move ? Message::verbatim(shown) : msg("geography", "towards %1").arg(shown);
}

Message GeographyRules::refusal(const State& state, std::string_view text) const {
    const auto named = named_.find(std::string(text));
    if (named == named_.end()) {
        return msg("graph", "There is no node “%1”.").arg(excerpt(text));
    }
    const Message goal = places_[index_.id(named->second.value)];
    if (state.marked[named->second.value]) {
        return msg("geography", "“%1” is marked already.").arg(goal);
    }
    return msg("graph", "No edge leads from “%1” to “%2”.")
        .arg(places_[index_.id(state.at.value)])
        .arg(goal);
}

void GeographyRules::depict(const State& state, Move move, const Undo& from,
                            BoardEdit& edit) const {
    edit.setStack(index_.id(from.value), {{mark}});
    edit.setStack(index_.id(move.value), {{token}});
    edit.setSetting(secondToMove, state.side == Side::Second ? std::optional(1) : std::nullopt);
}

}  // namespace gadgetry::geography
