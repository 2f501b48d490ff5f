#include "core/games/schaefer/rules/rules.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"

namespace gadgetry::schaefer {

std::vector<Variable> variablesOf(const Formula& formula) {
    std::vector<Variable> variables(formula.prefix.size());
    std::ranges::transform(formula.prefix, variables.begin(), &Binding::variable);
    std::ranges::sort(variables);
    return variables;
}

SchaeferRules::SchaeferRules(const Board& board)
    : formula_(board.formula()),
      variables_(variablesOf(*formula_)),
      initial_{assignmentOf(board), board.stacks().size() % 2 == 0 ? Side::First : Side::Second} {}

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
}

SchaeferRules::Undo SchaeferRules::make(State& state, Move move) {
    state.values.set(Literal::of(move, state.side == Side::First));
    state.side = opponent(state.side);
    return {};
}

void SchaeferRules::undo(State& state, Move move, const Undo& /*undo*/) {
    state.values.clear(move);
    state.side = opponent(state.side);
}

void SchaeferRules::key(const State& state, Key& key) const {
    for (const Variable variable : variables_) {
        const std::optional<bool> value = state.values.value(variable);
        key += value.has_value() ? static_cast<char>(*value) : '?';
    }
}

std::string SchaeferRules::text(const State& /*state*/, Move move) {
    return std::to_string(move.value);
}

std::string SchaeferRules::spelled(const State& state, std::string_view text) const {
    text = trimmed(text);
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
    return {ElementId::variable(move.value)};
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
               ? msg("schaefer", "A move is the number or the name of a variable that is free.")
               : msg("schaefer", "%1 is taken already.").arg(formula_->name(*taken));
}

void SchaeferRules::depict(const State& state, Move move, const Undo& /*undo*/, BoardEdit& edit) {
    edit.setStack(ElementId::variable(move.value),
                  {{valuePiece, state.values.value(move) == true ? 1 : 0}});
}

}  // namespace gadgetry::schaefer
