#include "core/explain/formula_cases.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"
#include "core/board/typeset.hpp"
#include "core/logic/normal_forms.hpp"

namespace gadgetry {
namespace {

/// A play gives the values first. The clause and the literal that are picked then are numbers too.
bool gives(const Line& play, Literal literal) {
    const std::array values = {std::to_string(literal.dimacs), std::to_string((!literal).dimacs)};
    const auto given = std::ranges::find_first_of(play, values);
    return given != play.end() && *given == values.front();
}

class CaseFinder {
public:
    CaseFinder(const Game& game, const Formula& formula, Budget& budget)
        : game_(game),
          formula_(formula),
          clausal_(formula.cnf() != nullptr ? formula : toCnf(formula)),
          budget_(budget) {}

    FormulaStrategy find(const Assignment& start) {
        winner_ =
            solve(start).outcome == Outcome::FirstWins ? Quantifier::Exists : Quantifier::Forall;
        int index = 0;
        while (index < countOf(formula_.prefix) && start.value(formula_.prefix[index].variable)) {
            ++index;
        }
        return {winner_, casesFrom(start, index, 0)};
    }

private:
    /// Both bound the work, and with it the depth of the recursion.
    static constexpr int mostEndings = 64;
    static constexpr int mostGiven = 12;
    static constexpr int mostTrials = 200;

    Verdict solve(const Assignment& values) const {
        // A board is read only up to the first variable without a value, which may be a helper's.
        Formula played = clausal_;
        std::ranges::stable_partition(played.prefix, [&](const Binding& binding) {
            return binding.variable.value <= formula_.variableCount() &&
                   values.value(binding.variable).has_value();
        });
        Board board = boardOf(std::move(played));
        for (const Binding& binding : formula_.prefix) {
            if (const std::optional<bool> value = values.value(binding.variable)) {
                board.setStack(ElementId::variable(binding.variable.value),
                               {{valuePiece, *value ? 1 : 0}});
            }
        }
        Verdict verdict = orRefuse(game_.solve(board, {.certificate = false}, budget_));
        if (verdict.outcome == Outcome::Open) {
            refuse(verdict.basis);
        }
        return verdict;
    }

    bool isSettled(const Assignment& values, int index) const {
        const Cnf* cnf = formula_.cnf();
        const auto holds = [&](const Clause& clause) { return values.value(clause) == true; };
        return index == countOf(formula_.prefix) ||
               (cnf != nullptr &&
                (firstFalseClause(formula_, values) || std::ranges::all_of(*cnf, holds)));
    }

    bool isWinners(int index) const {
        return index < countOf(formula_.prefix) && formula_.prefix[index].quantifier == winner_;
    }

    /// The values of the winner's block that begins at `index`.
    std::vector<Literal> answerAt(Assignment values, int index) {
        const Outcome win =
            winner_ == Quantifier::Exists ? Outcome::FirstWins : Outcome::SecondWins;
        std::vector<Literal> answer;
        Line best = solve(values).line;
        for (; isWinners(index) && !isSettled(values, index); ++index) {
            Literal chosen = Literal::of(formula_.prefix[index].variable, true);
            // A circuit's best play answers the values of helpers, which the cases know nothing of.
            const bool isCircuit = formula_.cnf() == nullptr;
            if (isCircuit || !gives(best, chosen)) {
                values.set(chosen);
                const Verdict other =
                    isCircuit || ++trials_ <= mostTrials ? solve(values) : Verdict();
                if (other.outcome == win) {
                    best = other.line;
                } else {
                    chosen = !chosen;
                }
            }
            values.set(chosen);
            answer.push_back(chosen);
        }
        return answer;
    }

    std::vector<FormulaCase> casesFrom(Assignment values, int index, int given) {
        spendOrRefuse(budget_, 0);
        if (isSettled(values, index)) {
            ++endings_;
            return {{.failedClause = firstFalseClause(formula_, values)}};
        }
        if (endings_ >= mostEndings || given > mostGiven) {
            ++endings_;
            return {{.isLeftOut = true}};
        }
        if (!isWinners(index)) {
            return bothValuesFrom(values, index, given);
        }
        FormulaCase only{.answer = answerAt(values, index)};
        for (const Literal literal : only.answer) {
            values.set(literal);
        }
        only.cases = casesFrom(values, index + countOf(only.answer), given);
        if (only.cases.size() == 1 && !only.cases.front().isLeftOut) {
            FormulaCase rest = std::move(only.cases.front());
            rest.answer.insert(rest.answer.begin(), only.answer.begin(), only.answer.end());
            return {rest};
        }
        return {only};
    }

    std::vector<FormulaCase> bothValuesFrom(Assignment values, int index, int given) {
        const Literal literal = Literal::of(formula_.prefix[index].variable, true);
        values.set(literal);
        std::vector<FormulaCase> ifTrue = casesFrom(values, index + 1, given + 1);
        values.set(!literal);
        std::vector<FormulaCase> ifFalse = casesFrom(values, index + 1, given + 1);
        if (ifTrue == ifFalse) {
            return ifTrue;
        }
        for (FormulaCase& one : ifTrue) {
            one.given.insert(one.given.begin(), literal);
        }
        for (FormulaCase& one : ifFalse) {
            one.given.insert(one.given.begin(), !literal);
            ifTrue.push_back(std::move(one));
        }
        return ifTrue;
    }

    const Game& game_;
    const Formula& formula_;
    /// Only a CNF can be given values. A circuit's has helper variables besides its own.
    Formula clausal_;
    Budget& budget_;
    Quantifier winner_ = Quantifier::Exists;
    int endings_ = 0;
    int trials_ = 0;
};

class CaseTeller {
public:
    CaseTeller(const Formula& formula, const Descriptor& played, Quantifier winner)
        : formula_(formula),
          played_(played),
          winner_(winner == Quantifier::Exists ? Side::First : Side::Second) {}

    void tell(const std::vector<FormulaCase>& cases, int depth,
              const std::vector<Literal>& before) {
        for (const FormulaCase& one : cases) {
            if (one.isLeftOut) {
                isCut_ = true;
                continue;
            }
            std::vector<Literal> values = before;
            values.insert(values.end(), one.given.begin(), one.given.end());
            values.insert(values.end(), one.answer.begin(), one.answer.end());
            lines_.push_back({sentenceOf(one), depth, values, countOf(before), one.cases.empty()});
            tell(one.cases, depth + 1, values);
        }
    }

    std::vector<CaseLine> firstLines(int most) {
        if (isCut_ || countOf(lines_) > most) {
            lines_.resize(std::min(countOf(lines_), most - 1));
            lines_.push_back({msg("explain", "The other cases are too many to list."), 1});
        }
        return std::move(lines_);
    }

private:
    Message endingOf(const FormulaCase& one) const {
        const Cnf* cnf = formula_.cnf();
        if (one.failedClause) {
            return (played_.isPuzzle() ? msg("explain", "%1 stays shut")
                                       : msg("explain", "%1 fails"))
                .arg(clauseInWords(formula_, *one.failedClause));
        }
        if (winner_ == Side::Second) {
            return msg("explain", "the formula fails");
        }
        if (cnf == nullptr || cnf->size() < 2) {
            return msg("explain", "the formula holds");
        }
        return cnf->size() == 2 ? msg("explain", "both clauses hold")
                                : msg("explain", "all %1 clauses hold").arg(countOf(*cnf));
    }

    /// A puzzle has no opponent: the level makes its player meet each universal value.
    Message settingOf(Side side, const std::vector<Literal>& values) const {
        const Message words = valuesInWords(formula_, values);
        if (!played_.isPuzzle()) {
            return msg("explain", "%1 sets %2").arg(played_.side(side).name).arg(words);
        }
        return (side == Side::First ? msg("explain", "the player sets %1")
                                    : msg("explain", "the level demands %1"))
            .arg(words);
    }

    Message sentenceOf(const FormulaCase& one) const {
        Message then = one.cases.empty() ? endingOf(one) : Message();
        if (!one.answer.empty()) {
            const Message answer = settingOf(winner_, one.answer);
            then = then.empty() ? answer : msg("explain", "%1, and %2").arg(answer).arg(then);
        }
        if (!one.given.empty()) {
            return msg("explain", "If %1, %2.")
                .arg(settingOf(opponent(winner_), one.given))
                .arg(then);
        }
        return (one.cases.empty() ? msg("explain", "Whatever else is chosen, %1.")
                                  : msg("explain", "To begin with, %1."))
            .arg(then);
    }

    const Formula& formula_;
    const Descriptor& played_;
    Side winner_;
    std::vector<CaseLine> lines_;
    bool isCut_ = false;
};

}  // namespace

bool isQuantifierGame(const Game& game) {
    return game.descriptor().board == BoardKind::Formula &&
           game.descriptor().palette.showsQuantifiers;
}

FormulaStrategy strategyFor(const Game& game, const Formula& formula, const Assignment& start,
                            Budget& budget) {
    return CaseFinder(game, formula, budget).find(start);
}

Message valuesInWords(const Formula& formula, const std::vector<Literal>& values) {
    std::vector<Message> words;
    words.reserve(values.size());
    for (const Literal literal : values) {
        words.push_back(
            (literal.positive() ? msg("explain", "%1 true") : msg("explain", "%1 false"))
                .arg(formula.name(literal.variable())));
    }
    return listOf(words);
}

std::optional<int> firstFalseClause(const Formula& formula, const Assignment& values) {
    const Cnf* cnf = formula.cnf();
    for (int index = 0; cnf != nullptr && index < countOf(*cnf); ++index) {
        if (values.value((*cnf)[index]) == false) {
            return index;
        }
    }
    return std::nullopt;
}

Message clauseInWords(const Formula& formula, int clause) {
    return msg("explain", "clause %1 (%2)")
        .arg(clause + 1)
        .arg(clauseText(formula, (*formula.cnf())[clause]));
}

std::vector<CaseLine> casesInWords(const FormulaStrategy& strategy, const Formula& formula,
                                   const Descriptor& played, int most) {
    CaseTeller teller(formula, played, strategy.winner);
    teller.tell(strategy.cases, 1, {});
    return teller.firstLines(most);
}

}  // namespace gadgetry
