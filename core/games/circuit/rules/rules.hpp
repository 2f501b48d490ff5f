#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/games/circuit/rules/netlist.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::circuit {

class CircuitRules {
public:
    static constexpr SearchKind search = SearchKind::ShortestPath;
    static constexpr std::array hooks = {Hook::Solve};

    /// Which gates are lit.
    using State = Flags;
    using Move = GateId;

    struct Undo {};

    explicit CircuitRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    static Undo make(State& state, Move move);

    static void undo(State& state, Move move, const Undo& /*undo*/) { state.flip(move.value); }

    static void key(const State& state, Key& key) { key += state.bytes(); }

    static State restore(std::string_view key) { return Flags(key); }

    std::string text(const State& /*state*/, Move move) const { return netlist_[move].name; }

    std::vector<ElementId> clicks(const State& /*state*/, Move move) const {
        return {netlist_[move].node};
    }

    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const;

    /// In linear time, unless the fewest moves are asked for.
    Verdict solve(SolveOptions options, Budget& budget) const;

private:
    bool canLight(const State& state, GateId gate) const;
    Line movesToOutput(const State& values) const;

    Netlist netlist_;
    State initial_;
};

}  // namespace gadgetry::circuit
