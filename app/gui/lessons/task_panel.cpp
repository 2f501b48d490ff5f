#include "app/gui/lessons/task_panel.hpp"

#include "app/gui/lessons/question_fields.hpp"
#include "core/teaching/task_play.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/engine/guess_panel.hpp"
#include "widgets/engine/limits_dialog.hpp"
#include "widgets/lecture/exhibits.hpp"

namespace gadgetry {
namespace {

/// The student can also move for the opponent. Only where no search can tell is that let pass.
CheckReport markAtOnce(const LessonPage& page, const Response& response, Budget& budget) {
    constexpr double patience = 3;
    if (page.task == Task::Win) {
        Budget brief(budget, patience);
        if (CheckReport report = markResponse(page, response, Opponent::Unknown, brief);
            report.status != CheckStatus::OutOfBudget) {
            return report;
        }
    }
    return markResponse(page, response, Opponent::Witnessed, budget);
}

}  // namespace

TaskPanel::TaskPanel(const Catalog& catalog, LessonPage page, Prose text, LessonProgress& progress,
                     Workspace* workspace)
    : catalog_(catalog),
      page_(std::move(page)),
      text_(std::move(text)),
      progress_(progress),
      workspace_(workspace),
      result_(makeLabel()) {
    setProperty("role", "inset");
    result_->setObjectName("taskResult");
    solution_->setObjectName("taskSolution");
    auto* column = new QVBoxLayout(this);
    column->setSpacing(5);
    column->addWidget(makeLabel(translated(promptOf(page_)), "strong"));
    addFields(column);
    column->addWidget(result_);
    column->addWidget(solution_);
    addButtons(column);
    say({}, "");
    if (isPlayed(page_.task) && workspace_->session().match() != nullptr) {
        followPlay();
    } else if (isDrawn(page_.task)) {
        connect(&workspace_->model(), &DocumentModel::edited, this,
                [this] { note(Response{.drawing = workspace_->model().document()}); });
    }
    if (const Response* given = progress_.responseTo(page_); given != nullptr && isAssignment()) {
        note(*given);
    }
}

void TaskPanel::addFields(QVBoxLayout* column) {
    if (page_.task == Task::Predict) {
        auto* guesses = new GuessPanel(workspace_->model().game().descriptor());
        connect(guesses, &GuessPanel::guessed, this, [this](Outcome guess) {
            note(Response{.guess = guess});
            mark();
        });
        column->addWidget(guesses);
    } else if (isQuestion(page_.task)) {
        const bool staysFilled = isAssignment() || page_.task == Task::Written;
        auto* fields =
            new QuestionFields(page_, text_, staysFilled ? progress_.responseTo(page_) : nullptr);
        connect(fields, &QuestionFields::changed, this, &TaskPanel::note);
        connect(fields, &QuestionFields::finished, this, &TaskPanel::mark);
        column->addWidget(fields);
    }
}

void TaskPanel::addButtons(QVBoxLayout* column) {
    if (!isAssignment() && (isDrawn(page_.task) || page_.task == Task::Number)) {
        QPushButton* check = makeButton("markTask", tr("Mark my answer"), this,
                                        [this] { isDrawn(page_.task) ? markDrawing() : mark(); });
        check->setProperty("role", "primary");
        column->addWidget(check);
    }
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    if (isPlayed(page_.task) || isDrawn(page_.task)) {
        row->addWidget(makeButton("restartTask", tr("Again"), this, [this] {
            note(std::nullopt);
            emit restartRequested();
        }));
    }
    const bool lacksAnswer =
        isDrawn(page_.task) ? !page_.answer : page_.task == Task::Written && page_.solution.empty();
    if (!isAssignment() && !lacksAnswer) {
        row->addWidget(makeButton("showAnswer", tr("Show me"), this, [this] { showAnswer(); }));
    }
}

void TaskPanel::followPlay() {
    PlaySession& session = workspace_->session();
    setBoard_ = workspace_->model().board();
    opening_ = session.match()->line();
    student_ = session.match()->toMove();
    if (const Response* given = progress_.responseTo(page_); given != nullptr && isAssignment()) {
        Line line = opening_;
        line.insert(line.end(), given->moves.begin(), given->moves.end());
        session.goTo(line);
    }
    connect(&session, &PlaySession::moved, this, [this] {
        mover_.cancel();
        if (!playsAlike(workspace_->model().board(), setBoard_)) {
            note(std::nullopt);
            say(tr("The board has been edited. Press Again."), "warning");
            return;
        }
        const Match* match = workspace_->session().match();
        const Line line = match != nullptr ? match->line() : Line();
        const bool hasMoved = line.size() > opening_.size() &&
                              std::equal(opening_.begin(), opening_.end(), line.begin());
        note(hasMoved ? std::optional(
                            Response{.moves = Line(line.begin() + countOf(opening_), line.end())})
                      : std::nullopt);
    });
    connect(&session, &PlaySession::settled, this, &TaskPanel::moveSettled);
}

void TaskPanel::moveSettled() {
    const Match* match = workspace_->session().match();
    if (match == nullptr || !response_) {
        return;
    }
    if (page_.task == Task::WinningMove || match->outcome() != Outcome::Open) {
        mark();
    } else if (match->toMove() != student_) {
        mover_.start(
            savedLimits(),
            [game = &workspace_->model().game(), board = match->board()](JobContext& job) {
                return guarded([&] {
                    return defenceIn(*game, *orRefuse(game->start(board, Depiction::On)),
                                     job.budget);
                });
            },
            [this](const Result<std::string>& move) {
                move ? workspace_->session().play({*move})
                     : say(translated(move.error().cause), "warning");
            });
    }
}

void TaskPanel::note(std::optional<Response> response) {
    marker_.cancel();
    const bool wasAnswered = progress_.responseTo(page_) != nullptr;
    response_ = std::move(response);
    progress_.note(page_, response_);
    QString text;
    if (response_ && isAssignment()) {
        text = tr("Your answer is noted.");
        if (response_->guess != Outcome::Open) {
            text += " " +
                    translated(workspace_->model().game().descriptor().headline(response_->guess));
        }
    }
    say(text, "muted");
    if (isAssignment() && response_ && page_.task == Task::Number && !response_->number) {
        askForNumber();
    }
    if (wasAnswered != response_.has_value()) {
        emit progressed();
    }
}

void TaskPanel::askForNumber() {
    say(tr("Type a number such as 1024 or 0.5, with no mark between the thousands."), "warning");
}

void TaskPanel::markDrawing() {
    note(Response{.drawing = workspace_->model().document()});
    mark();
}

void TaskPanel::mark() {
    if (isAssignment()) {
        return;
    }
    if (!response_ || (page_.task == Task::Number && !response_->number)) {
        askForNumber();
        return;
    }
    const Response response = *response_;
    say(tr("Checking…"), "muted");
    marker_.start(
        savedLimits(),
        [page = page_, response](JobContext& job) {
            return markAtOnce(page, response, job.budget);
        },
        [this](const CheckReport& report) { showMark(report); });
}

void TaskPanel::showMark(const CheckReport& report) {
    using Standing = LessonProgress::Standing;
    const QString reason = translated(report.reason);
    if (report.status == CheckStatus::Accepted) {
        progress_.settle(page_, Standing::Earned);
        const bool isEarned = progress_.standingOf(page_) == Standing::Earned;
        say(tr("✓ Right. %1").arg(reason).trimmed() +
                (isEarned ? "" : "\n" + tr("Only a first try without Show me earns the tick.")),
            "good");
        solution_->setProse(text_.withMarkdown(QString::fromStdString(page_.solution)));
        solution_->show();
    } else if (report.status == CheckStatus::Rejected) {
        // Another go at a whole play or a drawing is work, and no guess.
        if (page_.task != Task::Win && !isDrawn(page_.task)) {
            progress_.settle(page_, Standing::Spoiled);
        }
        say(tr("✕ Not yet. %1").arg(reason), "bad");
    } else {
        say(tr("Not marked. %1").arg(reason), "warning");
    }
    emit progressed();
}

void TaskPanel::showAnswer() {
    progress_.settle(page_, LessonProgress::Standing::Spoiled);
    if (isDrawn(page_.task)) {
        emit answerRequested();
        return;
    }
    if (isPlayed(page_.task)) {
        workspace_->setMode(Mode::Play);
        workspace_->session().goTo(opening_);
        mover_.start(
            savedLimits(),
            [page = page_](JobContext& job) {
                return guarded([&] {
                    return solutionOf(
                        page, documentOf(page.view.value_or(LessonView()), job.budget), job.budget);
                });
            },
            [this](const Result<Line>& moves) {
                moves ? workspace_->session().play(*moves)
                      : say(translated(moves.error().cause), "warning");
            });
        return;
    }
    marker_.start(
        savedLimits(),
        [page = page_, catalog = catalog_](JobContext& job) {
            return guarded([&] { return answerOf(page, catalog, job.budget).summary.markdown(); });
        },
        [this](const Result<QString>& answer) {
            say({}, "");
            solution_->setProse(text_.withMarkdown(answer ? *answer : QString())
                                    .followedBy(QString::fromStdString(page_.solution)));
            solution_->show();
        });
}

void TaskPanel::say(const QString& text, const char* role) {
    result_->setText(text);
    result_->setVisible(!text.isEmpty());
    setRole(result_, role);
    solution_->hide();
}

}  // namespace gadgetry
