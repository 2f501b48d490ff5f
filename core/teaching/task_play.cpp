#include "core/teaching/task_play.hpp"

#include <algorithm>

namespace gadgetry {
namespace {

Verdict provedVerdict(const Game& game, const Board& board, Budget& budget) {
    Verdict verdict = orRefuse(game.solve(board, {.certificate = false}, budget));
    if (verdict.outcome == Outcome::Open) {
        refuse(verdict.basis);
    }
    return verdict;
}

/// From where the side to move wins.
Line winningLine(const Game& game, const Match& match, Budget& budget) {
    const Verdict verdict = provedVerdict(game, match.board(), budget);
    if (verdict.outcome != winFor(match.toMove())) {
        refuse(game.descriptor().isPuzzle()
                   ? msg("lesson", "The puzzle has no solution.")
                   : msg("lesson", "The side to move cannot force a win."));
    }
    if (verdict.line.empty()) {
        refuse(msg("lesson", "The search proves a win here, but names no move."));
    }
    return verdict.line;
}

std::string firstMoveOfWinWithin(Match& match, int moves, Budget& budget) {
    const Side side = match.toMove();
    for (const std::string& move : match.legalMoves()) {
        orRefuse(match.play(move));
        const bool wins = winsWithin(match, side, moves - 1, budget);
        match.undo();
        if (wins) {
            return move;
        }
    }
    refuse(msg("lesson", "No move forces a win in %1.").arg(moves));
}

}  // namespace

std::unique_ptr<Match> matchOfTask(const Document& set) {
    std::unique_ptr<Match> match = orRefuse(set.game->start(set.board, Depiction::On));
    if (set.moves.current() == MoveNode()) {
        return match;
    }
    orRefuse(match->goTo(set.moves.lineTo(set.moves.current())));
    return orRefuse(set.game->start(match->board(), Depiction::On));
}

Outcome provedOutcome(const Game& game, const Board& board, Budget& budget) {
    return provedVerdict(game, board, budget).outcome;
}

bool winsWithin(Match& match, Side side, int moves, Budget& budget) {
    spendOrRefuse(budget);
    if (match.outcome() != Outcome::Open) {
        return match.outcome() == winFor(side);
    }
    const bool isOwnTurn = match.toMove() == side;
    if (moves == 0) {
        return false;
    }
    for (const std::string& move : match.legalMoves()) {
        orRefuse(match.play(move));
        const bool wins = winsWithin(match, side, moves - (isOwnTurn ? 1 : 0), budget);
        match.undo();
        if (wins == isOwnTurn) {
            return wins;
        }
    }
    return !isOwnTurn;
}

bool givesGameAway(Match& match, const std::string& move) {
    const Outcome lost = winFor(opponent(match.toMove()));
    const auto losesAtOnce = [&](const std::string& tried) {
        orRefuse(match.play(tried));
        const bool loses = match.outcome() == lost;
        match.undo();
        return loses;
    };
    return losesAtOnce(move) && !std::ranges::all_of(match.offeredMoves(), losesAtOnce);
}

std::string defenceIn(const Game& game, Match& match, Budget& budget) {
    // In nodes and not in seconds, so that every student meets the same defence.
    constexpr std::int64_t patience = 20'000;
    Budget searching = Budget::slice(budget, patience);
    const Verdict verdict = orRefuse(game.solve(match.board(), {.certificate = false}, searching));
    Line candidates = match.offeredMoves();
    if (!verdict.line.empty()) {
        candidates.insert(candidates.begin(), verdict.line.front());
    } else if (canEstimate(game, match.board())) {
        Budget guessing = Budget::slice(budget, patience);
        candidates.insert(candidates.begin(),
                          game.ability<Estimation>()->estimate(match.board(), guessing).move);
    }
    spendOrRefuse(budget, 0);
    const auto chosen = std::ranges::find_if(
        candidates, [&](const std::string& move) { return !givesGameAway(match, move); });
    return chosen != candidates.end() ? *chosen : candidates.front();
}

Line solutionOf(const LessonPage& page, const Document& set, Budget& budget) {
    const Game& game = *set.game;
    const std::unique_ptr<Match> match = matchOfTask(set);
    if (match->outcome() != Outcome::Open) {
        refuse(msg("lesson", "The game is over already."));
    }
    if (page.task == Task::WinningMove) {
        return {page.within ? firstMoveOfWinWithin(*match, *page.within, budget)
                            : winningLine(game, *match, budget).front()};
    }
    if (game.descriptor().isPuzzle()) {
        return winningLine(game, *match, budget);
    }
    const Side student = match->toMove();
    while (match->outcome() == Outcome::Open) {
        orRefuse(match->play(match->toMove() == student ? winningLine(game, *match, budget).front()
                                                        : defenceIn(game, *match, budget)));
    }
    return match->line();
}

}  // namespace gadgetry
