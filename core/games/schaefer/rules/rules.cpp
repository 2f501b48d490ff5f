#include "core/games/schaefer/rules/rules.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"

namespace gadgetry::schaefer {
namespace {

std::optional<Side> sideAfterLead(int redsLead) {
    if (redsLead != 0 && redsLead != 1) {
        return std::nullopt;
    }
    return redsLead == 0 ? Side::First : Side::Second;
}

}  // namespace

std::vector<Variable> variablesOf(const Formula& formula) {
    std::vector<Variable> variables(formula.prefix.size());
    std::ranges::transform(formula.prefix, variables.begin(), &Binding::variable);
    std::ranges::sort(variables);
    return variables;
}

std::optional<Variable> lastFreeVariable(const Clause& clause, const Assignment& values) {
    std::optional<Variable> free;
    for (const Literal literal : clause) {
        const std::optional<bool> value = values.value(literal);
        if (value == true || (!value && free && free != literal.variable())) {
            return std::nullopt;
        }
        free = value ? free : literal.variable();
    }
    return free;
}

std::optional<Side> sideInTurn(const Board& board) {
    int redsLead = 0;
    for (const auto& [element, stack] : board.stacks()) {
        redsLead += stack.front().variant == 1 ? 1 : -1;
    }
    return sideAfterLead(redsLead);
}

Side sideToMove(const Board& board) {
    if (const std::optional<int> given = board.setting(whiteToMove)) {
        return *given == 1 ? Side::Second : Side::First;
    }
    return sideInTurn(board).value_or(Side::First);
}

std::optional<int> turnSetting(std::optional<Side> inTurn, Side side) {
    if (inTurn == side) {
        return std::nullopt;
    }
    return side == Side::Second ? 1 : 0;
}

SchaeferRules::SchaeferRules(const Board& board, Passing passing)
    : formula_(board.formula()),
      variables_(variablesOf(*formula_)),
      initial_{assignmentOf(board), sideToMove(board)},
      passing_(passing) {}

Outcome SchaeferRules::outcome(const State& state) const {
    Outcome outcome = Outcome::FirstWins;
    for (const Clause& clause : *formula_->cnf()) {
        const std::optional<bool> value = state.values.value(clause);
        if (value == false) {
            return Outcome::SecondWins;
        }
        outcome = value.has_value() ? outcome : Outcome::Open;
    }
    return outcome;
}

void SchaeferRules::moves(const State& state, std::vector<Move>& moves) const {
    std::ranges::copy_if(variables_, std::back_inserter(moves), [&](Variable variable) {
        return !state.values.value(variable).has_value();
    });
    if (passing_ == Passing::Allowed) {
        moves.push_back(passMove);
    }
}

SchaeferRules::Undo SchaeferRules::make(State& state, Move move) {
    if (move != passMove) {
        state.values.set(Literal::of(move, state.side == Side::First));
    }
    state.side = opponent(state.side);
    return {};
}

void SchaeferRules::undo(State& state, Move move, const Undo& /*undo*/) {
    if (move != passMove) {
        state.values.clear(move);
    }
    state.side = opponent(state.side);
}

void SchaeferRules::key(const State& state, Key& key) const {
    for (const Variable variable : variables_) {
        const std::optional<bool> value = state.values.value(variable);
        key += value.has_value() ? static_cast<char>(*value) : '?';
    }
    key += static_cast<char>(state.side);
}

std::string SchaeferRules::text(const State& /*state*/, Move move) {
    return move == passMove ? passText : std::to_string(move.value);
}

std::string SchaeferRules::spelled(const State& state, std::string_view text) const {
    text = trimmed(text);
    if (text == passText) {
        return passText;
    }
    if (text.starts_with(state.side == Side::First ? '+' : '-')) {
        text.remove_prefix(1);
    }
    if (integerOf(text)) {
        return std::string(text);
    }
    const auto named = std::ranges::find_if(
        variables_, [&](Variable variable) { return formula_->name(variable) == text; });
    return named == variables_.end() ? std::string(text) : std::to_string(named->value);
}

Message SchaeferRules::label(const State& state, Move move) const {
    if (move == passMove) {
        return msg("schaefer", "Pass");
    }
    return (state.side == Side::First ? msg("schaefer", "%1 = true")
                                      : msg("schaefer", "%1 = false"))
        .arg(formula_->name(move));
}

Message SchaeferRules::status(const State& state) const {
    if (outcome(state) != Outcome::Open) {
        return {};
    }
    return state.side == Side::First ? msg("schaefer", "Take a variable and make it true.")
                                     : msg("schaefer", "Take a variable and make it false.");
}

std::vector<ElementId> SchaeferRules::clicks(const State& /*state*/, Move move) {
    return move == passMove ? std::vector<ElementId>()
                            : std::vector{ElementId::variable(move.value)};
}

Result<Line> SchaeferRules::approach(const State& state, ElementId element) const {
    if (element.kind != ElementKind::Variable && element.kind != ElementKind::Literal) {
        return Error{msg("schaefer", "Click a variable to take it.")};
    }
    const Variable variable = element.kind == ElementKind::Variable
                                  ? Variable(element.index)
                                  : (*formula_->cnf())[element.index][element.part].variable();
    if (state.values.value(variable).has_value()) {
        return Error{refusal(state, text(state, variable))};
    }
    return Line{text(state, variable)};
}

Message SchaeferRules::refusal(const State& state, std::string_view text) const {
    const auto taken = std::ranges::find_if(variables_, [&](Variable variable) {
        return SchaeferRules::text(state, variable) == text;
    });
    return taken == variables_.end()
               ? msg("schaefer", "A move is the number or the name of a free variable, or “pass”.")
               : msg("schaefer", "%1 is taken already.").arg(formula_->name(*taken));
}

void SchaeferRules::depict(const State& state, Move move, const Undo& /*undo*/,
                           BoardEdit& edit) const {
    if (move != passMove) {
        edit.setStack(ElementId::variable(move.value),
                      {{valuePiece, state.values.value(move) == true ? 1 : 0}});
    }
    int redsLead = 0;
    for (const Variable variable : variables_) {
        if (const std::optional<bool> value = state.values.value(variable)) {
            redsLead += *value ? 1 : -1;
        }
    }
    edit.setSetting(whiteToMove, turnSetting(sideAfterLead(redsLead), state.side));
}

}  // namespace gadgetry::schaefer
