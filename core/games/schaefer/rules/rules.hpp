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

/// The variable that White still needs of a clause, if it has all the others.
std::optional<Variable> lastFreeVariable(const Clause& clause, const Assignment& values);

inline constexpr const char* passText = "pass";
/// No variable has this number.
inline constexpr Variable passMove(0);

/// A board's setting: 1 if White is to move, and 0 if Red is. It is set only where a pass has made
/// the variables taken say otherwise, so that one position is one board.
inline constexpr const char* whiteToMove = "white_to_move";

/// Who moves after these variables have been taken without a pass. Nobody, if they cannot have
/// been.
std::optional<Side> sideInTurn(const Board& board);
Side sideToMove(const Board& board);
/// The value of `whiteToMove` that gives that side the move.
std::optional<int> turnSetting(std::optional<Side> inTurn, Side side);

/// By Claim 2 the winner is the same either way.
enum class Passing : std::uint8_t { Allowed, Forbidden };

class SchaeferRules {
public:
    /// Two passes repeat a position. Nobody can force that, so there is no draw.
    static constexpr SearchKind search = SearchKind::BackwardInduction;
    static constexpr std::array hooks = {Hook::Label, Hook::Status, Hook::Approach, Hook::Spelled,
                                         Hook::Solve};

    struct State {
        Assignment values;
        Side side = Side::First;
    };

    using Move = Variable;

    struct Undo {};

    /// The board's formula must be a positive CNF.
    explicit SchaeferRules(const Board& board, Passing passing = Passing::Allowed);

    State initial() const { return initial_; }

    static Side toMove(const State& state) { return state.side; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    static Undo make(State& state, Move move);
    static void undo(State& state, Move move, const Undo& undo);
    void key(const State& state, Key& key) const;
    static std::string text(const State& state, Move move);

    /// Also takes a variable's name, unless that is "pass", and its number with a sign.
    std::string spelled(const State& state, std::string_view text) const;
    Message label(const State& state, Move move) const;
    Message status(const State& state) const;
    static std::vector<ElementId> clicks(const State& state, Move move);
    Result<Line> approach(const State& state, ElementId element) const;
    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const;
    Verdict solve(SolveOptions options, Budget& budget) const;

private:
    std::shared_ptr<const Formula> formula_;
    std::vector<Variable> variables_;
    State initial_;
    Passing passing_;
};

}  // namespace gadgetry::schaefer
