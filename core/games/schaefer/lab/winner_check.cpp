#include "core/games/schaefer/lab/winner_check.hpp"

#include "core/board/formula_board.hpp"
#include "core/games/formula/formula.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/logic/formats.hpp"

namespace gadgetry::schaefer {
namespace {

Cnf everyClauseOver(const std::vector<Binding>& prefix) {
    Cnf clauses = {{}};
    for (const Binding& binding : prefix) {
        for (const Clause& shorter : Cnf(clauses)) {
            for (const bool value : {true, false}) {
                clauses.emplace_back(shorter).push_back(Literal::of(binding.variable, value));
            }
        }
    }
    clauses.erase(clauses.begin());
    return clauses;
}

Verdict decided(const Game& game, const Board& board, Budget& budget) {
    Verdict verdict = orRefuse(game.solve(board, {.certificate = false}, budget));
    if (verdict.outcome == Outcome::Open) {
        refuse(verdict.basis);
    }
    return verdict;
}

Message prefixInSymbols(std::string_view prefix) {
    std::string symbols;
    for (const char letter : prefix) {
        symbols += letter == 'E' ? "∃" : "∀";
    }
    return Message::verbatim(symbols);
}

}  // namespace

Board encodedBoard(const Formula& source, Omission omission) {
    return boardOf(Encoding(source, {.omission = omission}).formulaFor(*source.cnf()));
}

std::vector<Formula> smallFormulas(std::string_view prefix) {
    constexpr std::string_view letters = "xyz";
    Formula formula;
    for (const char letter : prefix) {
        formula.names.emplace_back(letters.substr(formula.names.size(), 1));
        formula.prefix.push_back({letter == 'E' ? Quantifier::Exists : Quantifier::Forall,
                                  Variable(formula.variableCount())});
    }
    const Cnf clauses = everyClauseOver(formula.prefix);
    std::vector<Formula> all;
    for (auto last = clauses.begin(); last != clauses.end(); ++last) {
        all.emplace_back(formula).matrix = Cnf{*last};
        for (auto first = clauses.begin(); first != last; ++first) {
            all.emplace_back(formula).matrix = Cnf{*first, *last};
        }
    }
    return all;
}

WinnerReport checkWinners(const std::vector<std::string>& prefixes, Omission omission,
                          Budget& budget) {
    int count = 0;
    std::vector<Message> covered;
    for (const std::string& prefix : prefixes) {
        for (const Formula& source : smallFormulas(prefix)) {
            const Board board = encodedBoard(source, omission);
            const Verdict verdict = decided(game(), board, budget);
            if (verdict.outcome != decided(formula::game(), boardOf(source), budget).outcome) {
                const Message reason =
                    verdict.outcome == Outcome::FirstWins
                        ? msg("schaefer", "The formula “%1” is false, yet Red wins its game.")
                        : msg("schaefer", "The formula “%1” is true, yet White wins its game.");
                return {reason.arg(orRefuse(writeTypedFormula(source))),
                        WrongWinner{board, verdict.line}};
            }
            ++count;
        }
        covered.push_back(prefixInSymbols(prefix));
    }
    return {msg("schaefer",
                "A search of each game found that Red wins exactly if the formula is true, for all "
                "%1 formulas of one or two clauses under the prefixes %2.")
                .arg(count)
                .arg(listOf(covered))};
}

}  // namespace gadgetry::schaefer
