#pragma once

#include <string>
#include <vector>

#include "core/game/rules.hpp"
#include "core/games/geography/geography.hpp"
#include "core/graph/graph_builder.hpp"

namespace gadgetry::geography {

class GeographyRules {
public:
    static constexpr SearchKind search = SearchKind::AndOr;

    using Vertex = Id<struct VertexTag>;
    using Move = Vertex;
    /// Where the token was.
    using Undo = Vertex;

    struct State {
        Vertex at;
        Side side = Side::First;
        Flags marked;
    };

    explicit GeographyRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& state) { return state.side; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    static Undo make(State& state, Move move);
    static void undo(State& state, Move move, const Undo& from);
    static void key(const State& state, Key& key);

    std::string text(const State& /*state*/, Move move) const { return names_[move.value]; }

    Message label(const State& state, Move move) const;

    std::vector<ElementId> clicks(const State& /*state*/, Move move) const {
        return {index_.id(move.value)};
    }

    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& from, BoardEdit& edit) const;

private:
    NodeIndex index_;
    std::vector<std::string> names_;
    std::vector<std::string> labels_;
    std::vector<std::vector<Vertex>> successors_;
    State initial_;
};

}  // namespace gadgetry::geography
