#include "app/gui/task_panel.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/engine/guess_panel.hpp"
#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {

QString nameOf(Task task) {
    const std::array names = {TaskPanel::tr("No task"),
                              TaskPanel::tr("Predict the answer"),
                              TaskPanel::tr("Find a winning move"),
                              TaskPanel::tr("Play it and win"),
                              TaskPanel::tr("Repair the gadget"),
                              TaskPanel::tr("Break it")};
    return names[static_cast<std::size_t>(task)];
}

TaskPanel::TaskPanel(Task task, bool hasAnswer, Workspace& workspace)
    : task_(task), workspace_(workspace), set_(workspace.model().document()), result_(makeLabel()) {
    setProperty("role", "inset");
    result_->setObjectName("taskResult");
    result_->hide();
    auto* column = new QVBoxLayout(this);
    column->setSpacing(5);
    column->addWidget(makeLabel(nameOf(task), "strong"));
    column->addWidget(result_);
    const Descriptor& game = workspace.model().game().descriptor();
    if (task == Task::Predict) {
        auto* guesses = new GuessPanel(game);
        connect(guesses, &GuessPanel::guessed, this, &TaskPanel::mark);
        column->addWidget(guesses);
        return;
    }
    const bool played = task == Task::Win || task == Task::WinningMove;
    if (!played) {
        QPushButton* check = makeButton("markTask", tr("Mark my answer"), this, [this] { mark(); });
        check->setProperty("role", "primary");
        column->addWidget(check);
    }
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(
        makeButton("restartTask", tr("Again"), this, [this] { emit restartRequested(); }));
    if (played || hasAnswer) {
        row->addWidget(makeButton("showAnswer", tr("Show me"), this, [this] { showAnswer(); }));
    }
    const Match* match = played ? workspace.session().match() : nullptr;
    if (match == nullptr) {
        return;
    }
    if (task == Task::Win && !game.isPuzzle()) {
        workspace.engine().setPlayer(opponent(match->toMove()), Player::Search);
    }
    connect(&workspace.session(), &PlaySession::settled, this, [this] {
        if (task_ == Task::WinningMove ||
            workspace_.session().match()->outcome() != Outcome::Open) {
            mark();
        }
    });
}

void TaskPanel::markAnswerTo(Document set) {
    set_ = std::move(set);
    mark();
}

void TaskPanel::showAnswer() {
    if (task_ == Task::Repair || task_ == Task::Break) {
        emit answerRequested();
        return;
    }
    workspace_.session().goTo(set_.moves.lineTo(set_.moves.current()));
    if (const Match* match = workspace_.session().match(); match != nullptr && task_ == Task::Win) {
        workspace_.engine().setPlayer(match->toMove(), Player::Search);
    } else {
        workspace_.engine().move();
    }
}

void TaskPanel::say(const QString& text, const char* role) {
    result_->setText(text);
    result_->show();
    setRole(result_, role);
}

void TaskPanel::mark(Outcome guess) {
    say(tr("Checking…"), "muted");
    marker_.start(
        savedLimits(),
        [task = task_, attempt = Submission{set_, workspace_.model().document(), guess}](
            JobContext& job) { return markTask(task, attempt, job.budget); },
        [this](const CheckReport& report) {
            const QString reason = translated(report.reason);
            if (report.status == CheckStatus::Accepted) {
                say(tr("✓ Right. %1").arg(reason), "good");
                emit passed();
            } else if (report.status == CheckStatus::Rejected) {
                say(tr("✕ Not yet. %1").arg(reason), "bad");
            } else {
                say(tr("Not marked. %1").arg(reason), "warning");
            }
        });
}

}  // namespace gadgetry
