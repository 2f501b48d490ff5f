#pragma once

#include <string>
#include <vector>

#include "core/board/place_names.hpp"
#include "core/games/geography/geography.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::geography {

class GeographyRules {
public:
    static constexpr SearchKind search = SearchKind::AndOr;
    static constexpr std::array hooks = {Hook::Label, Hook::LegalMove};

    using Vertex = Id<struct VertexTag>;
    using Move = Vertex;
    /// Where the token was.
    using Undo = Vertex;

    struct State {
        Vertex at;
        Side side = Side::First;
        Flags marked;
        /// Stands for `marked` in the key of a huge graph.
        std::array<std::uint64_t, 2> digest = {};
    };

    explicit GeographyRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& state) { return state.side; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    std::optional<Move> legalMove(const State& state, const std::string& text) const;
    Undo make(State& state, Move move) const;
    void undo(State& state, Move move, const Undo& from) const;
    void key(const State& state, Key& key) const;

    std::string text(const State& /*state*/, Move move) const { return names_[move.value]; }

    Message label(const State& state, Move move) const;

    std::vector<ElementId> clicks(const State& /*state*/, Move move) const {
        return {index_.id(move.value)};
    }

    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& from, BoardEdit& edit) const;

private:
    void flipMark(State& state, Vertex vertex) const;

    NodeIndex index_;
    PlaceNames places_;
    std::map<std::string, Vertex> named_;
    /// 128 random bits per node, on a graph so large that whole keys would need quadratic memory.
    std::vector<std::array<std::uint64_t, 2>> digests_;
    std::vector<std::string> names_;
    std::vector<std::string> labels_;
    std::vector<std::vector<Vertex>> successors_;
    State initial_;
};

}  // namespace gadgetry::geography
