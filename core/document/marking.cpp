#include "core/document/marking.hpp"

#include <algorithm>

#include "core/gadget/workbench.hpp"
#include "core/lab/gadget_check.hpp"

namespace gadgetry {

namespace {

CheckReport markOf(bool right, Message reason) {
    return {right ? CheckStatus::Accepted : CheckStatus::Rejected, std::move(reason)};
}

Outcome provedOutcome(const Game& game, const Board& board, Budget& budget) {
    const Verdict verdict = orRefuse(game.solve(board, {.certificate = false}, budget));
    if (verdict.outcome == Outcome::Open) {
        refuse(verdict.basis);
    }
    return verdict.outcome;
}

Message provedHeadline(const Game& game, Outcome outcome) {
    return msg("engine", "Proved by search from here: %1.")
        .arg(game.descriptor().headline(outcome));
}

CheckReport markGadget(Task task, const Submission& attempt, Budget& budget) {
    const Gadget set = orRefuse(gadgetOf(attempt.set));
    const Gadget now = orRefuse(gadgetOf(attempt.now));
    if (now.design.contract != set.design.contract ||
        now.design.conditions != set.design.conditions ||
        !std::ranges::equal(now.design.ports, set.design.ports, {}, &Port::name, &Port::name)) {
        return markOf(false, msg("lesson", "The ports and the contract must stay as they were."));
    }
    const GadgetReport report = orRefuse(checkGadget(*attempt.now.game->workbench(), now, budget));
    if (report.status == CheckStatus::OutOfBudget) {
        refuse(report.reason);
    }
    const bool passes = report.status == CheckStatus::Accepted;
    return markOf(passes == (task == Task::Repair),
                  passes ? msg("lesson", "The gadget meets its contract.") : report.reason);
}

CheckReport markBrokenBoard(const Document& now, Budget& budget) {
    if (!now.derivation) {
        return markOf(false, msg("lesson", "This board has no source."));
    }
    const Game& sourceGame = now.derivation->route->source();
    const Outcome source = provedOutcome(sourceGame, now.derivation->source, budget);
    const Outcome board = provedOutcome(*now.game, now.board, budget);
    return markOf(source != board, msg("lesson", "By search, the source: %1. The board: %2.")
                                       .arg(sourceGame.descriptor().headline(source))
                                       .arg(now.game->descriptor().headline(board)));
}

CheckReport markPlay(Task task, const Submission& attempt, Budget& budget) {
    const Game& game = *attempt.set.game;
    const Line before = attempt.set.moves.lineTo(attempt.set.moves.current());
    const std::unique_ptr<Match> match = orRefuse(game.start(attempt.set.board, Depiction::On));
    orRefuse(match->goTo(before));
    if (task == Task::Predict) {
        const Outcome outcome = provedOutcome(game, match->board(), budget);
        return markOf(outcome == attempt.guess, provedHeadline(game, outcome));
    }
    const Outcome wanted = winFor(match->toMove());
    const Line played = attempt.now.moves.lineTo(attempt.now.moves.current());
    if (!playsAlike(attempt.now.board, attempt.set.board)) {
        return markOf(false, msg("lesson", "The board has been edited. Start the page again."));
    }
    if (played.size() <= before.size() ||
        !std::equal(before.begin(), before.end(), played.begin())) {
        return markOf(false, msg("lesson", "Make a move first."));
    }
    if (task == Task::WinningMove) {
        orRefuse(match->play(played[before.size()]));
        const Outcome outcome = provedOutcome(game, match->board(), budget);
        return markOf(outcome == wanted, provedHeadline(game, outcome));
    }
    orRefuse(match->goTo(played));
    return markOf(match->outcome() == wanted,
                  match->outcome() == Outcome::Open
                      ? msg("lesson", "The game is not over yet.")
                      : msg("lesson", "The moves were replayed by the rules."));
}

}  // namespace

CheckReport markTask(Task task, const Submission& attempt, Budget& budget) {
    const Result<CheckReport> report = guarded([&] {
        if (task != Task::Repair && task != Task::Break) {
            return markPlay(task, attempt, budget);
        }
        return attempt.set.design ? markGadget(task, attempt, budget)
                                  : markBrokenBoard(attempt.now, budget);
    });
    return report ? *report : CheckReport{CheckStatus::OutOfBudget, report.error().cause};
}

}  // namespace gadgetry
