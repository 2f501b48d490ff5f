#include "core/explain/strategy_words.hpp"

#include <algorithm>

#include "core/board/formula_board.hpp"
#include "core/explain/formula_cases.hpp"
#include "core/explain/reply_tree.hpp"

namespace gadgetry {
namespace {

constexpr int mostGameLines = mostExplanationLines - 3;

ExplanationLine verdictLine(const SolvedPosition& position) {
    return {
        msg("explain", "%1.").arg(position.game->descriptor().headline(position.verdict.outcome))};
}

/// The steps of one play, several to a line if there are many.
std::vector<ExplanationLine> linesOfPlay(const SolvedPosition& position, int most, Budget& budget) {
    constexpr int mostSentences = 3;
    const Line& moves = position.verdict.line;
    const std::vector<PlayStep> steps =
        narrate({position.game, position.board, moves}, {}, 0, budget).steps;
    const int perLine = std::min(mostSentences, (countOf(steps) + most - 1) / most);
    std::vector<ExplanationLine> lines;
    for (int first = 0; first < countOf(steps);) {
        const bool isRest = countOf(lines) + 1 == most && first + perLine < countOf(steps);
        const int end = isRest ? countOf(steps) : std::min(first + perLine, countOf(steps));
        ExplanationLine line{{},
                             1,
                             Line(moves.begin(), moves.begin() + steps[end - 1].end),
                             steps[first].first,
                             {steps.begin() + first, steps.begin() + end}};
        if (isRest) {
            line.text =
                msg("explain", "Further moves: %1.").arg(countOf(line.moves) - line.shownFrom);
        }
        for (int index = first; !isRest && index < end; ++index) {
            line.text = followedBy(line.text, steps[index].text);
        }
        lines.push_back(std::move(line));
        first = end;
    }
    return lines;
}

bool isBeingAssigned(const SolvedPosition& position) {
    const std::shared_ptr<const Formula>& formula = position.board.formula();
    return isQuantifierGame(*position.game) && formula->isPrenex() &&
           position.board.stacks().size() < formula->prefix.size();
}

std::vector<ExplanationLine> linesOfFormula(const SolvedPosition& position, Budget& budget) {
    const Formula& formula = *position.board.formula();
    const FormulaStrategy strategy =
        strategyFor(*position.game, formula, assignmentOf(position.board), budget);
    const std::unique_ptr<Match> match =
        orRefuse(position.game->start(position.board, Depiction::Off));
    std::vector<ExplanationLine> lines = {verdictLine(position)};
    for (const CaseLine& line :
         casesInWords(strategy, formula, position.game->descriptor(), mostGameLines - 1)) {
        orRefuse(match->goTo({}));
        for (const Literal wanted : line.values) {
            // A value that does not matter still has to be given.
            while (match->outcome() == Outcome::Open &&
                   !match->play(std::to_string(wanted.dimacs))) {
                orRefuse(match->play(match->legalMoves().front()));
            }
        }
        lines.push_back({line.text, line.depth, match->line()});
    }
    return lines;
}

}  // namespace

std::vector<ExplanationLine> linesInGamesTerms(const SolvedPosition& position, Budget& budget) {
    const Verdict& verdict = position.verdict;
    const bool hasWinner =
        verdict.outcome == Outcome::FirstWins || verdict.outcome == Outcome::SecondWins;
    const bool isPuzzle = position.game->descriptor().isPuzzle();
    if (hasWinner && isBeingAssigned(position)) {
        return linesOfFormula(position, budget);
    }
    if (hasWinner && !isPuzzle && position.certificate && isPlayable(*position.certificate)) {
        return replyTreeOf(position, budget);
    }
    std::vector<ExplanationLine> lines = {verdictLine(position)};
    if (verdict.line.empty() || verdict.outcome == Outcome::Open) {
        return lines;
    }
    lines.front().text = followedBy(
        lines.front().text, (isPuzzle ? msg("explain", "The solution (moves: %1):")
                                      : msg("explain", "One play that ends so, of length %1:"))
                                .arg(countOf(verdict.line)));
    lines.front().moves = verdict.line;
    std::ranges::move(linesOfPlay(position, mostGameLines - 1, budget), std::back_inserter(lines));
    return lines;
}

}  // namespace gadgetry
