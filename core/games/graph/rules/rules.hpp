#pragma once

#include <string>
#include <vector>

#include "core/games/graph/graph.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::hamilton {

using ArcId = Id<struct ArcTag>;

/// An edge in one direction in which it may be walked.
struct Arc {
    int from = 0;
    int to = 0;
    ElementId edge;
    bool isLong = false;
};

class HamiltonRules {
public:
    static constexpr SearchKind search = SearchKind::ShortestPath;
    static constexpr std::array hooks = {Hook::Status, Hook::Solve};

    struct State {
        std::vector<ArcId> walk;
        Flags entered;
    };

    using Move = ArcId;

    struct Undo {};

    explicit HamiltonRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    Undo make(State& state, Move move) const;
    void undo(State& state, Move move, const Undo& undo) const;
    static void key(const State& state, Key& key);

    std::string text(const State& /*state*/, Move move) const { return names_[arc(move).to]; }

    Message status(const State& state) const;

    std::vector<ElementId> clicks(const State& /*state*/, Move move) const {
        return {index_.id(arc(move).to)};
    }

    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const;
    Verdict solve(SolveOptions options, Budget& budget) const;

    int nodeCount() const { return index_.count(); }

    const std::vector<Arc>& arcs() const { return arcs_; }

    const Arc& arc(ArcId id) const { return arcs_[id.value]; }

private:
    int position(const State& state) const {
        return state.walk.empty() ? 0 : arc(state.walk.back()).to;
    }

    void resumeTrail(const Board& board);

    NodeIndex index_;
    std::vector<std::string> names_;
    std::vector<Arc> arcs_;
    /// Per node and sorted by target, with the best of several parallel arcs first.
    std::vector<std::vector<ArcId>> leaving_;
    int longEdges_ = 0;
    State initial_;
};

}  // namespace gadgetry::hamilton
