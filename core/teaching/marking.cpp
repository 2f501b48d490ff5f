#include "core/teaching/marking.hpp"

#include <algorithm>
#include <cmath>

#include "core/gadget/workbench.hpp"
#include "core/game/narration.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/teaching/task_play.hpp"

namespace gadgetry {

namespace {

CheckReport markOf(bool right, Message reason) {
    return {right ? CheckStatus::Accepted : CheckStatus::Rejected, std::move(reason)};
}

Message provedHeadline(const Game& game, Outcome outcome) {
    return msg("engine", "Proved by search from here: %1.")
        .arg(game.descriptor().headline(outcome));
}

bool isSameButForItsPlace(Port one, const Port& other) {
    one.at = other.at;
    return one == other;
}

CheckReport markGadget(Task task, const Document& setDocument, const Document& drawing,
                       Budget& budget) {
    const Gadget set = orRefuse(gadgetOf(setDocument));
    Result<Gadget> now = gadgetOf(drawing);
    if (!now || now->game != set.game || now->design.contract != set.design.contract ||
        now->design.conditions != set.design.conditions ||
        !std::ranges::equal(now->design.ports, set.design.ports, isSameButForItsPlace)) {
        return markOf(false, msg("lesson", "The ports and the contract must stay as they were."));
    }
    now->design.checkedUpTo = set.design.checkedUpTo;
    const GadgetReport report = orRefuse(checkGadget(*set.game->workbench(), *now, budget));
    if (report.status == CheckStatus::OutOfBudget) {
        refuse(report.reason);
    }
    const bool passes = report.status == CheckStatus::Accepted;
    return markOf(passes == (task == Task::Repair),
                  passes ? msg("lesson", "The gadget meets its contract.") : report.reason);
}

/// The fault of a broken route is to be shown by a source, and not by drawing on its board.
CheckReport markBrokenBoard(const Route& route, const Document& now, Budget& budget) {
    if (!now.derivation || now.derivation->route != &route) {
        return markOf(false, msg("lesson", "The reduction must stay the one that was set."));
    }
    const Board board =
        route.faulty ? orRefuse(buildChain({&route, now.derivation->source}, budget)).result()
                     : now.board;
    const Outcome ofSource = provedOutcome(route.source(), now.derivation->source, budget);
    const Outcome ofBoard = provedOutcome(route.target(), board, budget);
    const Message reason =
        ofSource == ofBoard
            ? msg("lesson", "The answers still agree. The source: %1. Its board: %2.")
            : msg("lesson", "You broke it: the answers differ. The source: %1. Its board: %2.");
    return markOf(ofSource != ofBoard, reason.arg(route.source().descriptor().headline(ofSource))
                                           .arg(route.target().descriptor().headline(ofBoard)));
}

CheckReport markDrawing(Task task, const LessonView& view, const Response& response,
                        Budget& budget) {
    if (!response.drawing) {
        return markOf(false, msg("lesson", "There is no drawing."));
    }
    const std::optional<Derivation>& derivation = view.derivation();
    return derivation && !view.document.design
               ? markBrokenBoard(*derivation->route, *response.drawing, budget)
               : markGadget(task, view.document, *response.drawing, budget);
}

/// The match stands after the student's first move.
CheckReport markWinWithin(const Game& game, Match& match, Side student, int moves, Budget& budget) {
    if (winsWithin(match, student, moves - 1, budget)) {
        return markOf(true, moves == 1 ? msg("lesson", "By the rules, that move wins.")
                                       : msg("lesson", "Every reply was tried, and none escapes."));
    }
    if (moves == 1) {
        return markOf(false, msg("lesson", "By the rules, that move has not won the game."));
    }
    const bool hasReplies = match.outcome() == Outcome::Open && match.toMove() != student;
    for (const MoveOption& reply : hasReplies ? match.options() : std::vector<MoveOption>()) {
        orRefuse(match.play(reply.text));
        const bool escapes = !winsWithin(match, student, moves - 1, budget);
        match.undo();
        if (escapes) {
            return markOf(false, msg("lesson", "%1. After that reply, nothing wins in time.")
                                     .arg(moveInWords(game, match, reply)));
        }
    }
    return markOf(false, msg("lesson", "No move forces a win in %1.").arg(moves));
}

/// Whoever writes both sides' moves can let the opponent lose, so such a win proves nothing.
Message whyWinWasGiven(const Game& game, Match& match, Side student, Budget& budget) {
    const Line moves = match.line();
    orRefuse(match.goTo({}));
    for (const std::string& move : moves) {
        const bool isOwn = match.toMove() == student;
        if (!isOwn && givesGameAway(match, move)) {
            return msg("lesson", "With move %1 the opponent gives the game away.")
                .arg(countOf(match.line()) + 1);
        }
        orRefuse(match.play(move));
        if (isOwn && match.outcome() == Outcome::Open &&
            provedOutcome(game, match.board(), budget) != winFor(student)) {
            return msg("lesson", "By search, move %1 does not keep the win.")
                .arg(countOf(match.line()));
        }
    }
    return {};
}

CheckReport markPlay(const LessonPage& page, const Document& set, Line moves, Opponent opponent,
                     Budget& budget) {
    const Game& game = *set.game;
    const std::unique_ptr<Match> match = matchOfTask(set);
    const Side student = match->toMove();
    if (moves.empty()) {
        return markOf(false, msg("lesson", "Make a move first."));
    }
    if (page.task == Task::WinningMove) {
        moves.resize(1);
    }
    for (const std::string& move : moves) {
        spendOrRefuse(budget, 0);
        if (const Status played = match->play(move); !played) {
            return markOf(false, msg("lesson", "Move %1 is not legal. %2")
                                     .arg(countOf(match->line()) + 1)
                                     .arg(played.error().cause));
        }
    }
    if (page.task == Task::WinningMove && page.within) {
        return markWinWithin(game, *match, student, *page.within, budget);
    }
    if (page.task == Task::WinningMove) {
        const Outcome outcome = provedOutcome(game, match->board(), budget);
        return markOf(outcome == winFor(student), provedHeadline(game, outcome));
    }
    if (match->outcome() != winFor(student)) {
        return markOf(false, match->outcome() == Outcome::Open
                                 ? msg("lesson", "The game is not over yet.")
                                 : msg("lesson", "The game has ended, and was not won."));
    }
    const Message given = opponent == Opponent::Unknown && !game.descriptor().isPuzzle()
                              ? whyWinWasGiven(game, *match, student, budget)
                              : Message();
    return markOf(given.empty(),
                  given.empty() ? msg("lesson", "The moves were replayed by the rules.") : given);
}

CheckReport markQuestion(const LessonPage& page, const Response& response) {
    // Decimal fractions are not exact, so a number at the very edge needs a little room.
    constexpr double rounding = 1e-12;
    const Question& question = page.question;
    if (page.task == Task::Choice && question.rightChoice) {
        return markOf(response.choice == question.rightChoice, {});
    }
    if (page.task == Task::Number && question.number) {
        return markOf(
            response.number && std::abs(*response.number - *question.number) <=
                                   question.tolerance + rounding * std::abs(*question.number),
            {});
    }
    refuse(page.task == Task::Written ? msg("lesson", "A written answer is read by a person.")
                                      : msg("lesson", "The lesson gives no right answer."));
}

/// Null unless the view's board is just what a sound route builds from it.
const Derivation* soundDerivationOf(const LessonView& view) {
    const std::optional<Derivation>& derivation = view.derivation();
    if (!derivation || derivation->route->faulty || !derivation->variation.numbers.empty() ||
        !derivation->variation.standIns.empty() || view.document.moves.current() != MoveNode()) {
        return nullptr;
    }
    const std::shared_ptr<const Chain>& built = view.document.built;
    const bool isAsBuilt = view.reduction || (built && !built->whyNothingCarriesOver() &&
                                              playsAlike(built->result(), view.document.board));
    return isAsBuilt ? &*derivation : nullptr;
}

Message faultOfDrawingTask(const LessonPage& page, const LessonView& view, Budget& budget) {
    const auto markOfView = [&](const LessonView& drawn) {
        return markDrawing(page.task, view, {.drawing = documentOf(drawn, budget)}, budget).status;
    };
    if (markOfView(view) == CheckStatus::Accepted) {
        return msg("lesson", "It is done already, without any change.");
    }
    return page.answer && markOfView(*page.answer) != CheckStatus::Accepted
               ? msg("lesson", "The answer that Show me gives does not do it.")
               : Message();
}

}  // namespace

Prediction predictionOf(const LessonView& view, Budget& budget) {
    const Game& game = view.game();
    if (const Derivation* derivation = soundDerivationOf(view)) {
        const Outcome outcome =
            provedOutcome(derivation->route->source(), derivation->source, budget);
        return {outcome, msg("lesson", "%1. That is carried over from a search of the source.")
                             .arg(game.descriptor().headline(outcome))};
    }
    const Outcome outcome =
        provedOutcome(game, matchOfTask(documentOf(view, budget))->board(), budget);
    return {outcome, provedHeadline(game, outcome)};
}

CheckReport markResponse(const LessonPage& page, const Response& response, Opponent opponent,
                         Budget& budget) {
    const Result<CheckReport> report = guarded([&] {
        if (isQuestion(page.task) || !page.view) {
            return markQuestion(page, response);
        }
        if (page.task == Task::Predict) {
            const Prediction prediction = predictionOf(*page.view, budget);
            return markOf(prediction.outcome == response.guess, prediction.reason);
        }
        return isDrawn(page.task) ? markDrawing(page.task, *page.view, response, budget)
                                  : markPlay(page, documentOf(*page.view, budget), response.moves,
                                             opponent, budget);
    });
    return report ? *report : CheckReport{CheckStatus::OutOfBudget, report.error().cause};
}

Message faultOfTask(const LessonPage& page, Budget& budget) {
    const Result<Message> fault = guarded([&] {
        if (page.task == Task::Choice && page.question.choices.size() < 2) {
            return msg("lesson", "A choice needs at least two answers.");
        }
        if (page.task == Task::Choice || page.task == Task::Number) {
            markQuestion(page, {});
        }
        if (!page.view || page.task == Task::None || isQuestion(page.task)) {
            return whyNotAskable(page.task, page.view);
        }
        if (isDrawn(page.task)) {
            return faultOfDrawingTask(page, *page.view, budget);
        }
        if (isPlayed(page.task)) {
            solutionOf(page, documentOf(*page.view, budget), budget);
            return Message();
        }
        return predictionOf(*page.view, budget).outcome == Outcome::Draw
                   ? msg("lesson", "The position is a draw, so both guesses are wrong.")
                   : Message();
    });
    if (!fault && budget.exhausted()) {
        return msg("lesson", "The search did not settle it in time, so it may never be marked.");
    }
    return fault ? *fault : fault.error().cause;
}

}  // namespace gadgetry
