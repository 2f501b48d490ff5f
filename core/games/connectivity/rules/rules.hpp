#pragma once

#include "core/games/connectivity/connectivity.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::connectivity {

using Vertex = Id<struct PathVertexTag>;

class PathRules {
public:
    static constexpr SearchKind search = SearchKind::ShortestPath;
    static constexpr std::array hooks = {Hook::Label, Hook::Solve};

    struct State {
        Vertex at;
        Flags entered;
    };

    using Move = Vertex;
    /// Where the token was.
    using Undo = Vertex;

    explicit PathRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    static Undo make(State& state, Move move);
    static void undo(State& state, Move move, const Undo& from);
    static void key(const State& state, Key& key);

    std::string text(const State& /*state*/, Move move) const { return names_[move.value]; }

    Message label(const State& /*state*/, Move move) const {
        return Message::verbatim(labels_[move.value]);
    }

    std::vector<ElementId> clicks(const State& /*state*/, Move move) const {
        return {index_.id(move.value)};
    }

    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& from, BoardEdit& edit) const;
    Verdict solve(SolveOptions options, Budget& budget) const;

private:
    NodeIndex index_;
    std::vector<std::string> names_;
    std::vector<std::string> labels_;
    std::vector<std::vector<Vertex>> successors_;
    Vertex goal_;
    State initial_;
};

}  // namespace gadgetry::connectivity
