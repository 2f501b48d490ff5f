#include "core/games/schaefer/rules/narration.hpp"

#include "core/board/formula_board.hpp"
#include "core/board/typeset.hpp"
#include "core/games/schaefer/rules/rules.hpp"
#include "core/games/schaefer/schaefer.hpp"

namespace gadgetry::schaefer {

Message takingInWords(const Match& before, const MoveOption& move) {
    const Message& side = descriptor().side(before.toMove()).name;
    if (move.clicks.empty()) {
        return msg("schaefer", "%1 passes").arg(side);
    }
    return msg("schaefer", "%1 takes %2")
        .arg(side)
        .arg(before.board().formula()->name(Variable(move.clicks.front().index)));
}

Consequence standingInWords(const Match& after) {
    constexpr std::size_t mostNamed = 3;
    if (after.outcome() != Outcome::Open) {
        const Side winner = after.outcome() == Outcome::FirstWins ? Side::First : Side::Second;
        return {descriptor().side(winner).hasWon};
    }
    if (after.toMove() == Side::Second) {
        return {};
    }
    const Formula& formula = *after.board().formula();
    const Assignment values = assignmentOf(after.board());
    Consequence threats;
    std::vector<Message> clauses;
    for (int index = 0; index < countOf(*formula.cnf()); ++index) {
        const Clause& clause = (*formula.cnf())[index];
        if (lastFreeVariable(clause, values)) {
            clauses.push_back(Message::verbatim("(" + clauseText(formula, clause) + ")"));
            threats.elements.push_back(ElementId::clause(index));
        }
    }
    if (!clauses.empty()) {
        threats.text =
            msg("schaefer", "White threatens to complete %1.").arg(listOf(clauses, mostNamed));
    }
    return threats;
}

}  // namespace gadgetry::schaefer
