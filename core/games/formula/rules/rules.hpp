#pragma once

#include <optional>
#include <vector>

#include "core/games/formula/formula.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::formula {

class FormulaRules {
public:
    static constexpr SearchKind search = SearchKind::AndOr;
    static constexpr std::array hooks = {Hook::Label, Hook::Status, Hook::Spelled, Hook::Solve};

    /// The choices so far: 1 or 0 per variable, then a clause's index, then a literal's place.
    using State = std::vector<int>;
    using Move = int;

    struct Undo {};

    /// The board's formula must be a CNF.
    explicit FormulaRules(const Board& board);

    State initial() const { return initial_; }

    Side toMove(const State& state) const;
    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    static Undo make(State& state, Move move);
    static void undo(State& state, Move move, const Undo& undo);
    static void key(const State& state, Key& key);
    std::string text(const State& state, Move move) const;
    static std::string spelled(std::string_view text);

    Message label(const State& state, Move move) const;
    Message status(const State& state) const;
    std::vector<ElementId> clicks(const State& state, Move move) const;
    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const;
    Verdict solve(SolveOptions options, Budget& budget) const;

    /// What is left to decide at the start. Certificates speak of this formula.
    Formula remainder() const;

    /// The move of a strategy made for the position `played` moves before the start.
    Move follow(const QbfStrategy& strategy, int played) const;

private:
    enum class Phase : std::uint8_t { Assigning, PickingClause, PickingLiteral, Over };

    int variableCount() const { return countOf(formula_->prefix); }

    Phase phaseAt(int ply) const;

    Phase phaseOf(const State& state) const { return phaseAt(countOf(state)); }

    const Clause& pickedClause(const State& state) const {
        return (*formula_->cnf())[state[variableCount()]];
    }

    Assignment assignmentIn(const State& state) const;
    Move bestPick(const State& state) const;
    /// As far as the values go, and to the end if they are all there.
    Line lineOf(const Assignment& values) const;
    std::vector<Block> blocksFrom(int ply) const;

    std::shared_ptr<const Formula> formula_;
    State initial_;
};

}  // namespace gadgetry::formula
