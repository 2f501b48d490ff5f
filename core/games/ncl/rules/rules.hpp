#pragma once

#include "core/games/ncl/rules/network.hpp"

namespace gadgetry::ncl {

class NclRules {
public:
    static constexpr SearchKind search = SearchKind::ShortestPath;
    static constexpr std::array hooks = {Hook::Label,     Hook::Status, Hook::Approach,
                                         Hook::LegalMove, Hook::Solve,  Hook::LowerBound};

    struct State {
        Flags flipped;
        /// The edges that point against their targets.
        int wrong = 0;
    };

    using Move = ArcId;
    using Undo = std::monostate;

    explicit NclRules(const Board& board);

    State initial() const { return restore(Flags(network_.arcCount()).bytes()); }

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    std::optional<Move> legalMove(const State& state, const std::string& text) const;
    Undo make(State& state, Move move) const;

    void undo(State& state, Move move, const Undo& /*undo*/) const { make(state, move); }

    static void key(const State& state, Key& key) { key += state.flipped.bytes(); }

    State restore(std::string_view key) const;

    static int lowerBound(const State& state) { return state.wrong; }

    static std::string text(const State& /*state*/, Move move) { return moveOf(move); }

    Message label(const State& state, Move move) const;
    static Message status(const State& state);

    std::vector<ElementId> clicks(const State& /*state*/, Move move) const {
        return {network_[move].element};
    }

    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const;
    Result<Line> approach(const State& state, ElementId element) const;

    /// Lists configurations one by one while they are few, and else goes region by region. Decision
    /// diagrams find the shortest solution, and take the graphs whose regions are too large.
    Verdict solve(SolveOptions options, Budget& budget) const;

    const Network& network() const { return network_; }

private:
    std::optional<ArcId> arcOf(std::string_view text) const;

    Network network_;
    std::vector<std::string> names_;
    bool endless_ = false;
};

}  // namespace gadgetry::ncl
