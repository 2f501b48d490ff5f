#pragma once

#include "core/explain/explanation.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry {

/// One branch of a winning strategy for a formula. Branches that differ only in a value that does
/// not matter are one.
struct FormulaCase {
    /// What the loser sets, and what the winner answers.
    std::vector<Literal> given = {};
    std::vector<Literal> answer = {};
    /// Empty once the formula's value is settled.
    std::vector<FormulaCase> cases = {};
    /// For such a case in a CNF that is false: the first clause that fails.
    std::optional<int> failedClause = {};
    /// There were too many cases to work this one out.
    bool isLeftOut = false;

    bool operator==(const FormulaCase&) const = default;
};

struct FormulaStrategy {
    Quantifier winner = Quantifier::Exists;
    std::vector<FormulaCase> cases;
};

/// Whether the game is the one in which a formula's quantifiers choose in turn.
bool isQuantifierGame(const Game& game);

/// For a prenex formula of that game, of whose first variables `start` may give values. Where both
/// values win, the winner takes true, which is the one that a puzzle's player meets first. Refuses
/// (see `guarded`) when the budget is spent.
FormulaStrategy strategyFor(const Game& game, const Formula& formula, const Assignment& start,
                            Budget& budget);

/// "x true, y false"
Message valuesInWords(const Formula& formula, const std::vector<Literal>& values);
/// Nothing for a formula that is no CNF, and if no clause is false yet.
std::optional<int> firstFalseClause(const Formula& formula, const Assignment& values);
/// "clause 2 (x ∨ ¬y)"
Message clauseInWords(const Formula& formula, int clause);

/// A case as a sentence, with all the values that lead to it.
struct CaseLine {
    Message text;
    int depth = 0;
    std::vector<Literal> values = {};
    /// How many of them belong to the lines above it.
    int inherited = 0;
    bool isEnding = false;
};

/// Speaks of the sides of `played`, or of a puzzle's player. Past `most` lines, the last says that
/// more are left out.
std::vector<CaseLine> casesInWords(const FormulaStrategy& strategy, const Formula& formula,
                                   const Descriptor& played, int most);

}  // namespace gadgetry
