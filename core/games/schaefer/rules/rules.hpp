#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/game/game.hpp"
#include "core/logic/formula.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::schaefer {

/// Those that the formula binds, by number.
std::vector<Variable> variablesOf(const Formula& formula);

class SchaeferRules {
public:
    static constexpr SearchKind search = SearchKind::AndOr;
    static constexpr std::array hooks = {Hook::Label, Hook::Status, Hook::Approach, Hook::Spelled,
                                         Hook::Solve};

    struct State {
        Assignment values;
        Side side = Side::First;
    };

    using Move = Variable;

    struct Undo {};

    /// The board's formula must be a positive CNF.
    explicit SchaeferRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& state) { return state.side; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    static Undo make(State& state, Move move);
    static void undo(State& state, Move move, const Undo& undo);
    void key(const State& state, Key& key) const;
    static std::string text(const State& state, Move move);

    /// Also takes a variable's name, and its number with a sign.
    std::string spelled(const State& state, std::string_view text) const;
    Message label(const State& state, Move move) const;
    Message status(const State& state) const;
    static std::vector<ElementId> clicks(const State& state, Move move);
    Result<Line> approach(const State& state, ElementId element) const;
    Message refusal(const State& state, std::string_view text) const;
    static void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit);
    Verdict solve(SolveOptions options, Budget& budget) const;

private:
    std::shared_ptr<const Formula> formula_;
    std::vector<Variable> variables_;
    State initial_;
};

}  // namespace gadgetry::schaefer
