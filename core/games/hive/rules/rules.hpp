#pragma once

#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/rules/move_generator.hpp"
#include "core/rules/match.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::hive {

class HiveRules {
public:
    static constexpr SearchKind search = SearchKind::BackwardInduction;
    static constexpr std::array hooks = {Hook::Label,     Hook::Status, Hook::Draft, Hook::Spelled,
                                         Hook::LegalMove, Hook::Perft,  Hook::Solve};
    using Move = HiveMove;

    struct Undo {
        std::optional<Cell> stunned;
        /// With the repetition rule, the digest of the position that was left.
        std::string left;
    };

    /// Finding moves borrows the table, and gives it back unchanged.
    struct State {
        mutable Table table;
        mutable MoveGenerator generator = {};
        /// With the repetition rule: how often play has left each position.
        std::map<std::string, int> visits = {};
    };

    explicit HiveRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& state) { return state.table.toMove(); }

    Outcome outcome(const State& state) const;
    /// In the order of their cells, so that it does not depend on how the position came about.
    static void moves(const State& state, std::vector<Move>& moves);
    Undo make(State& state, const Move& move) const;
    static void undo(State& state, const Move& move, const Undo& undo);
    static void key(const State& state, Key& key);
    std::optional<std::uint64_t> perft(const State& state, int depth, Budget& budget) const;

    static std::string text(const State& /*state*/, const Move& move) { return textOf(move); }

    static std::string spelled(std::string_view text);
    static std::optional<Move> legalMove(const State& state, const std::string& text);
    static Message refusal(const State& state, std::string_view text);
    static Message label(const State& state, const Move& move);
    static Message status(const State& state);
    static std::vector<ElementId> clicks(const State& state, const Move& move);

    static bool drafts(const State& /*state*/) { return true; }

    static Result<Draft> draft(const State& state, const std::vector<ElementId>& clicks);
    static void depict(const State& state, const Move& move, const Undo& undo, BoardEdit& edit);

    Verdict solve(SolveOptions options, Budget& budget) const;

private:
    State initial_;
    bool repetitionDraws_;
};

}  // namespace gadgetry::hive
