#include "core/explain/explanation.hpp"

#include "core/explain/source_words.hpp"
#include "core/explain/strategy_words.hpp"

namespace gadgetry {
namespace {

void addSteps(const SolvedPosition& position, ExplanationLine& line, Budget& budget) {
    // More would only be a smear, and would take seconds to replay.
    constexpr std::size_t mostMovesDrawn = 20'000;
    if (!line.moves.empty() && line.steps.empty() && line.moves.size() <= mostMovesDrawn &&
        position.board.kind() != BoardKind::Formula) {
        // The words stand even if there is no time to draw their moves.
        const Result<NarratedPlay> told = guarded([&] {
            return narrate({position.game, position.board, line.moves}, {}, line.shownFrom, budget);
        });
        line.steps = told ? told->steps : std::vector<PlayStep>();
    }
}

}  // namespace

Message ExplanationLine::labelled() const {
    return isCarriedOver ? msg("explain", "%1 (carried over)").arg(text) : text;
}

Explanation explainPosition(const SolvedPosition& position, Budget& budget) {
    std::optional<Explanation> explanation;
    if (position.chain && !position.chain->whyNothingCarriesOver()) {
        explanation = explainBySource(position, budget);
    }
    if (!explanation) {
        explanation = {position.verdict.outcome, position.verdict.evidence,
                       linesInGamesTerms(position, budget)};
        explanation->lines.push_back(
            {position.verdict.outcome == Outcome::Open
                 ? position.verdict.basis
                 : msg("explain", "Proved by search. %1").arg(position.verdict.basis)});
    }
    for (ExplanationLine& line : explanation->lines) {
        addSteps(position, line, budget);
    }
    return *explanation;
}

std::vector<Demonstration> playsOf(const Explanation& explanation, const Game& game,
                                   const Board& board) {
    std::vector<Demonstration> plays;
    for (const ExplanationLine& line : explanation.lines) {
        if (!line.steps.empty()) {
            plays.push_back(
                {.title = line.labelled(), .play = {&game, board, line.moves, line.steps}});
        }
    }
    return plays;
}

Explanation searchAndExplain(SolvedPosition position, std::optional<double> seconds,
                             Budget& budget) {
    constexpr double secondsWithSource = 10;
    const Game& game = *position.game;
    const double share = std::min(secondsWithSource, seconds.value_or(3 * secondsWithSource) / 3);
    Budget searching(budget, share);
    position.verdict =
        orRefuse(game.solve(position.board, {}, position.chain ? searching : budget));
    position.certificate =
        std::make_shared<const Certificate>(std::exchange(position.verdict.certificate, {}));
    Budget telling(budget, share);
    return explainPosition(position, position.chain && seconds ? telling : budget);
}

}  // namespace gadgetry
