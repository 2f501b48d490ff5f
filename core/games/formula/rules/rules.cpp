#include "core/games/formula/rules/rules.hpp"

#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/board/typeset.hpp"
#include "core/games/formula/check/certificate.hpp"
#include "core/logic/normal_forms.hpp"
#include "core/logic/qbf_solver.hpp"

namespace gadgetry::formula {

FormulaRules::FormulaRules(const Board& board) : formula_(board.formula()) {
    for (const Binding& binding : formula_->prefix) {
        const Piece* given = board.piece(ElementId::variable(binding.variable.value), valuePiece);
        if (given == nullptr) {
            return;
        }
        initial_.push_back(given->variant);
    }
    for (const auto& [element, stack] : board.stacks()) {
        if (element.kind == ElementKind::Clause) {
            initial_.push_back(element.index);
        }
        if (element.kind == ElementKind::Literal) {
            initial_.push_back(element.part);
        }
    }
}

FormulaRules::Phase FormulaRules::phaseAt(int ply) const {
    if (ply < variableCount()) {
        return Phase::Assigning;
    }
    if (ply == variableCount()) {
        return Phase::PickingClause;
    }
    return ply == variableCount() + 1 ? Phase::PickingLiteral : Phase::Over;
}

Side FormulaRules::toMove(const State& state) const {
    if (phaseOf(state) == Phase::Assigning) {
        return formula_->prefix[state.size()].quantifier == Quantifier::Exists ? Side::First
                                                                               : Side::Second;
    }
    return phaseOf(state) == Phase::PickingLiteral ? Side::First : Side::Second;
}

Assignment FormulaRules::assignmentIn(const State& state) const {
    Assignment assignment(formula_->variableCount());
    for (int ply = 0; ply < std::min(countOf(state), variableCount()); ++ply) {
        assignment.set(Literal::of(formula_->prefix[ply].variable, state[ply] == 1));
    }
    return assignment;
}

Outcome FormulaRules::outcome(const State& state) const {
    switch (phaseOf(state)) {
        case Phase::Assigning:
            return Outcome::Open;
        case Phase::PickingClause:
            return formula_->cnf()->empty() ? Outcome::FirstWins : Outcome::Open;
        case Phase::PickingLiteral:
            return pickedClause(state).empty() ? Outcome::SecondWins : Outcome::Open;
        case Phase::Over:
            break;
    }
    return assignmentIn(state).value(pickedClause(state)[state.back()]) == true
               ? Outcome::FirstWins
               : Outcome::SecondWins;
}

void FormulaRules::moves(const State& state, std::vector<Move>& moves) const {
    if (phaseOf(state) == Phase::Assigning) {
        moves.insert(moves.end(), {1, 0});
    } else if (phaseOf(state) == Phase::PickingClause) {
        for (int index = 0; index < countOf(*formula_->cnf()); ++index) {
            moves.push_back(index);
        }
    } else {
        std::set<Literal> seen;
        for (int place = 0; place < countOf(pickedClause(state)); ++place) {
            if (seen.insert(pickedClause(state)[place]).second) {
                moves.push_back(place);
            }
        }
    }
}

FormulaRules::Undo FormulaRules::make(State& state, Move move) {
    state.push_back(move);
    return {};
}

void FormulaRules::undo(State& state, Move /*move*/, const Undo& /*undo*/) {
    state.pop_back();
}

void FormulaRules::key(const State& state, Key& key) {
    for (const int choice : state) {
        appendToKey(key, choice);
    }
}

std::string FormulaRules::text(const State& state, Move move) const {
    switch (phaseOf(state)) {
        case Phase::Assigning:
            return std::to_string(
                Literal::of(formula_->prefix[state.size()].variable, move == 1).dimacs);
        case Phase::PickingClause:
            return "c" + std::to_string(move + 1);
        default:
            return std::to_string(pickedClause(state)[move].dimacs);
    }
}

std::string FormulaRules::spelled(std::string_view text) {
    return lowered(text.starts_with('+') ? text.substr(1) : text);
}

Message FormulaRules::label(const State& state, Move move) const {
    switch (phaseOf(state)) {
        case Phase::Assigning:
            return (move == 1 ? msg("formula", "%1 = true") : msg("formula", "%1 = false"))
                .arg(formula_->name(formula_->prefix[state.size()].variable));
        case Phase::PickingClause:
            return Message::verbatim("(" + clauseText(*formula_, (*formula_->cnf())[move]) + ")");
        default:
            return Message::verbatim(formula_->name(pickedClause(state)[move]));
    }
}

Message FormulaRules::status(const State& state) const {
    if (outcome(state) != Outcome::Open) {
        return {};
    }
    switch (phaseOf(state)) {
        case Phase::Assigning:
            return msg("formula", "Give %1 a value.")
                .arg(formula_->name(formula_->prefix[state.size()].variable));
        case Phase::PickingClause:
            return msg("formula", "Pick a clause that you claim is false.");
        default:
            return msg("formula", "Pick a true literal of that clause.");
    }
}

std::vector<ElementId> FormulaRules::clicks(const State& state, Move move) const {
    switch (phaseOf(state)) {
        case Phase::Assigning:
            return {ElementId::variable(formula_->prefix[state.size()].variable.value)};
        case Phase::PickingClause:
            return {ElementId::clause(move)};
        default:
            return {ElementId::literal(state[variableCount()], move)};
    }
}

Message FormulaRules::refusal(const State& state, std::string_view /*text*/) const {
    switch (phaseOf(state)) {
        case Phase::Assigning:
            return msg("formula",
                       "Variables are assigned in prefix order: the next move is %1 or %2.")
                .arg(text(state, 1))
                .arg(text(state, 0));
        case Phase::PickingClause:
            return msg("formula", "All variables have values, so ∀ picks a clause, c1 to c%1.")
                .arg(countOf(*formula_->cnf()));
        default:
            return msg("formula", "∃ must pick a literal of the clause that ∀ picked.");
    }
}

void FormulaRules::depict(const State& state, Move move, const Undo& /*undo*/,
                          BoardEdit& edit) const {
    const int ply = countOf(state) - 1;
    switch (phaseAt(ply)) {
        case Phase::Assigning:
            edit.setStack(ElementId::variable(formula_->prefix[ply].variable.value),
                          {{valuePiece, move}});
            break;
        case Phase::PickingClause:
            edit.setStack(ElementId::clause(move), {{pickPiece}});
            break;
        default:
            edit.setStack(ElementId::literal(state[variableCount()], move), {{pickPiece}});
            break;
    }
}

Formula FormulaRules::remainder() const {
    const Phase phase = phaseOf(initial_);
    if (phase != Phase::PickingLiteral && phase != Phase::Over) {
        return restricted(*formula_, assignmentIn(initial_));
    }
    Formula rest = *formula_;
    if (phase == Phase::PickingLiteral) {
        rest.matrix = Cnf{pickedClause(initial_)};
    } else {
        rest.matrix = Cnf{{pickedClause(initial_)[initial_.back()]}};
    }
    return restricted(rest, assignmentIn(initial_));
}

FormulaRules::Move FormulaRules::bestPick(const State& state) const {
    const Assignment given = assignmentIn(state);
    std::vector<Move> picks;
    moves(state, picks);
    const auto good = std::ranges::find_if(picks, [&](Move move) {
        return phaseOf(state) == Phase::PickingClause
                   ? given.value((*formula_->cnf())[move]) == false
                   : given.value(pickedClause(state)[move]) == true;
    });
    return good == picks.end() ? picks.front() : *good;
}

std::vector<Block> FormulaRules::blocksFrom(int ply) const {
    return blocksOf(
        {formula_->prefix.begin() + std::min(ply, variableCount()), formula_->prefix.end()});
}

FormulaRules::Move FormulaRules::follow(const QbfStrategy& strategy, int played) const {
    if (phaseOf(initial_) != Phase::Assigning) {
        return bestPick(initial_);
    }
    const std::vector<Block> blocks = blocksFrom(countOf(initial_) - played);
    int block = 0;
    for (; played >= countOf(blocks[block].variables); ++block) {
        played -= countOf(blocks[block].variables);
    }
    const std::vector<Variable> setTrue = strategy.choose(block, assignmentIn(initial_));
    return std::ranges::count(setTrue, blocks[block].variables[played]) > 0 ? 1 : 0;
}

Line FormulaRules::lineOf(const Assignment& values) const {
    Line line;
    for (State state = initial_; outcome(state) == Outcome::Open;) {
        Move move = 0;
        if (phaseOf(state) != Phase::Assigning) {
            move = bestPick(state);
        } else if (const auto value = values.value(formula_->prefix[state.size()].variable)) {
            move = *value ? 1 : 0;
        } else {
            break;
        }
        line.push_back(text(state, move));
        make(state, move);
    }
    return line;
}

Verdict FormulaRules::solve(SolveOptions options, Budget& budget) const {
    const Formula rest = remainder();
    const double began = budget.seconds();
    std::optional<QbfAnswer> answer = solveQbf(rest, budget);
    if (!answer) {
        return {};
    }
    const double secondsForLine = options.certificate ? 1 + budget.seconds() - began : 0;
    Budget forLine(budget, secondsForLine);
    const bool isRewritten = !answer->proof.rewrites.empty();
    Verdict verdict{
        .outcome =
            answer->winner() == Quantifier::Exists ? Outcome::FirstWins : Outcome::SecondWins,
        .basis = isRewritten
                     ? msg("engine",
                           "The QBF solver simplified the formula, and found rules that "
                           "win what is left against every play.")
                     : msg("engine", "The QBF solver found rules that win against every play."),
        .line = lineOf(bestPlay(rest, *answer, assignmentIn(initial_), forLine))};
    if (options.certificate && isRewritten) {
        verdict.certificate = std::make_shared<const RewriteCertificate>(std::move(answer->proof));
    } else if (options.certificate) {
        verdict.certificate = std::move(answer->proof.strategy);
    }
    return verdict;
}

}  // namespace gadgetry::formula
