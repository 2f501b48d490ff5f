#include "core/games/connectivity/rules/rules.hpp"

#include <algorithm>
#include <utility>

#include "core/base/flood.hpp"
#include "core/base/text.hpp"

namespace gadgetry::connectivity {

PathRules::PathRules(const Board& board)
    : index_(board), successors_(board.nodes().size()), initial_{{}, Flags(index_.count())} {
    for (const auto& [id, node] : board.nodes()) {
        names_.push_back(node.name);
        labels_.push_back(node.label.empty() ? node.name : node.label);
    }
    for (const auto& [id, edge] : board.edges()) {
        successors_[index_.of(edge.from)].emplace_back(index_.of(edge.to));
        if (!edge.directed) {
            successors_[index_.of(edge.to)].emplace_back(index_.of(edge.from));
        }
    }
    for (std::vector<Vertex>& targets : successors_) {
        std::ranges::sort(targets);
        targets.erase(std::ranges::unique(targets).begin(), targets.end());
    }
    for (const auto& [element, stack] : board.stacks()) {
        const Vertex vertex(index_.of(element));
        goal_ = stack.front().kind == goal ? vertex : goal_;
        initial_.at = stack.back().kind == token ? vertex : initial_.at;
        if (stack.back().kind != goal) {
            initial_.entered.flip(vertex.value);
        }
    }
}

Outcome PathRules::outcome(const State& state) const {
    if (state.at == goal_) {
        return Outcome::FirstWins;
    }
    const bool stuck = std::ranges::all_of(successors_[state.at.value],
                                           [&](Vertex next) { return state.entered[next.value]; });
    return stuck ? Outcome::SecondWins : Outcome::Open;
}

void PathRules::moves(const State& state, std::vector<Move>& moves) const {
    std::ranges::copy_if(successors_[state.at.value], std::back_inserter(moves),
                         [&](Vertex next) { return !state.entered[next.value]; });
}

PathRules::Undo PathRules::make(State& state, Move move) {
    state.entered.flip(move.value);
    return std::exchange(state.at, move);
}

void PathRules::undo(State& state, Move move, const Undo& from) {
    state.entered.flip(move.value);
    state.at = from;
}

void PathRules::key(const State& state, Key& key) {
    appendToKey(key, state.at.value);
    key += state.entered.bytes();
}

Message PathRules::refusal(const State& state, std::string_view text) const {
    const auto named = std::ranges::find(names_, text);
    if (named == names_.end()) {
        return msg("graph", "There is no node “%1”.").arg(excerpt(text));
    }
    if (state.entered[static_cast<int>(named - names_.begin())]) {
        return msg("geography", "“%1” is marked already.").arg(text);
    }
    return msg("graph", "No edge leads from “%1” to “%2”.").arg(names_[state.at.value]).arg(text);
}

void PathRules::depict(const State& /*state*/, Move move, const Undo& from, BoardEdit& edit) const {
    edit.put(descriptor().palette, index_.id(from.value), {visited});
    edit.put(descriptor().palette, index_.id(move.value), {token});
}

Verdict PathRules::solve(SolveOptions options, Budget& budget) const {
    std::vector<Vertex> before(names_.size());
    Flags reached = initial_.entered;
    Flood<Vertex> flood = {initial_.at};
    for (const Vertex vertex : flood) {
        if (vertex == goal_) {
            break;
        }
        if (!budget.spend()) {
            return {};
        }
        for (const Vertex next : successors_[vertex.value]) {
            if (!reached[next.value]) {
                reached.flip(next.value);
                before[next.value] = vertex;
                flood.add(next);
            }
        }
    }
    if (std::ranges::count(flood.reached(), goal_) == 0) {
        return {.outcome = Outcome::SecondWins,
                .basis = msg("connectivity",
                             "The search met every node that can be reached, and the goal is "
                             "none of them.")};
    }
    Verdict verdict{.outcome = Outcome::FirstWins,
                    .basis = msg("engine", "The search found a solution."),
                    .optimal = true};
    for (Vertex vertex = goal_; vertex != initial_.at; vertex = before[vertex.value]) {
        verdict.line.push_back(names_[vertex.value]);
    }
    std::ranges::reverse(verdict.line);
    verdict.cost = std::ssize(verdict.line);
    if (options.certificate) {
        verdict.certificate = Solution{verdict.line};
    }
    return verdict;
}

}  // namespace gadgetry::connectivity
