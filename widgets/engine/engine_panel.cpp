#include "widgets/engine/engine_panel.hpp"

#include <QGridLayout>

#include "core/base/text.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/engine/commitment_panel.hpp"
#include "widgets/engine/guess_panel.hpp"
#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {
namespace {

void display(QLabel* label, const QString& text, const char* role) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
    setRole(label, role);
}

}  // namespace

EnginePanel::EnginePanel(DocumentModel& model, PlaySession& session, Engine& engine)
    : model_(model),
      game_(model.game().descriptor()),
      session_(session),
      engine_(engine),
      explainer_(model, engine),
      layout_(new QVBoxLayout(this)),
      headline_(makeLabel({}, "headline")),
      evidence_(makeLabel()),
      basis_(makeLabel()),
      check_(makeLabel()),
      loss_(makeLabel()),
      progress_(makeLabel({}, "muted")),
      optimal_(new QCheckBox(tr("Find the shortest solution"))),
      marks_(new QCheckBox(tr("Mark moves won or lost"))),
      source_(new QWidget),
      sourceVerdict_(makeLabel()),
      carried_(makeLabel()) {
    layout_->setContentsMargins(14, 12, 14, 12);
    addButtons();
    addVerdict();
    addExplanation();
    if (!policiesOf(model.game()).empty()) {
        layout_->addWidget(new CommitmentPanel(model, engine));
    }
    addSource();
    layout_->addStretch(1);

    connect(&engine, &Engine::changed, this, &EnginePanel::refresh);
    connect(&engine, &Engine::progressed, this, [this](qint64 nodes, double seconds) {
        progress_->setText(tr("Positions: %L1 · %L2 s").arg(nodes).arg(seconds, 0, 'f', 1));
        progress_->show();
    });
    refresh();
}

void EnginePanel::addButtons() {
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Engine"), "section"), 1);
    heading->addWidget(makeIconButton("limits", tr("Time and memory limits"), this,
                                      [this] { (new LimitsDialog(this))->open(); }));
    layout_->addLayout(heading);

    auto* grid = new QGridLayout;
    grid->addWidget(solve_ = makeButton("solve", tr("Solve"), this, [this] { solve(); }), 0, 0);
    grid->addWidget(stop_ = makeButton("stop", tr("Stop"), this, [this] { engine_.stop(); }), 0, 1);
    grid->addWidget(makeButton("hint", tr("Hint"), this, [this] { engine_.askForHint(); }), 1, 0);
    solve_->setProperty("role", "primary");
    replay_ = makeButton("replay", tr("Replay"), this, [this] { engine_.replay(); });
    replay_->setToolTip(tr("Animate the solution"));
    QPushButton* move =
        makeButton("engineMove", tr("Move for me"), this, [this] { engine_.move(); });
    grid->addWidget(replay_, 1, 1);
    grid->addWidget(move, 1, 1);
    (game_.isPuzzle() ? move : replay_)->hide();
    layout_->addLayout(grid);

    layout_->addWidget(optimal_);
    layout_->addWidget(marks_);
    layout_->addWidget(guessing_);
    guessing_->setObjectName("guessing");
    guessing_->setFocusPolicy(Qt::TabFocus);
    connect(guessing_, &QCheckBox::toggled, &engine_, &Engine::setGuessing);
    (game_.isPuzzle() ? marks_ : optimal_)->hide();
    if (game_.costUnit.empty()) {
        optimal_->hide();
    }
    optimal_->setToolTip(asToolTip(tr("What is counted: %1").arg(translated(game_.costUnit))));
    optimal_->setFocusPolicy(Qt::TabFocus);
    marks_->setFocusPolicy(Qt::TabFocus);
    marks_->setObjectName("marks");
    connect(marks_, &QCheckBox::toggled, &engine_, &Engine::setMarking);
}

void EnginePanel::addVerdict() {
    headline_->setObjectName("verdict");
    evidence_->setObjectName("evidence");
    check_->setObjectName("check");
    loss_->setObjectName("loss");
    auto* card = new QFrame;
    card->setProperty("role", "inset");
    auto* lines = new QVBoxLayout(card);
    lines->setSpacing(4);
    for (QLabel* label : {headline_, evidence_, basis_, check_, loss_, progress_}) {
        lines->addWidget(label);
    }
    lines->addWidget(rewind_ = makeButton("rewind", tr("Go back to before it"), this, [this] {
                         if (const std::optional<Answer>& answer = engine_.answer();
                             answer && answer->lostAt) {
                             emit lineChosen(Line(answer->after.begin(),
                                                  answer->after.begin() + *answer->lostAt - 1));
                         }
                     }));
    addGuesses(lines);
    layout_->addSpacing(4);
    layout_->addWidget(card);
}

void EnginePanel::addGuesses(QVBoxLayout* lines) {
    auto* panel = new GuessPanel(game_);
    const auto reveal = [this](std::optional<Outcome> guess) {
        guess_ = guess;
        const std::optional<Answer>& answer = engine_.answer();
        if (!engine_.isSolving() && (!answer || !engine_.isAt(answer->after))) {
            solve();
        }
        engine_.reveal();
    };
    connect(panel, &GuessPanel::guessed, this, reveal);
    panel->layout()->addWidget(
        makeButton("reveal", tr("Reveal"), this, [reveal] { reveal(std::nullopt); }));
    lines->addWidget(guesses_ = panel);
    lines->insertWidget(0, guessed_ = makeLabel());
    guessed_->setObjectName("guessed");
}

void EnginePanel::showGuesses() {
    guesses_->setVisible(engine_.isConcealed());
    if (engine_.isConcealed()) {
        guess_.reset();
        display(headline_, tr("What do you think?"), "headline");
        for (QWidget* telling : std::initializer_list<QWidget*>{evidence_, basis_, check_,
                                                                progress_, rewind_, source_}) {
            telling->hide();
        }
    }
    const std::optional<Answer>& answer = engine_.answer();
    const Outcome outcome =
        answer && engine_.isAt(answer->after) ? answer->verdict.outcome : Outcome::Open;
    const QString judgement = guess_ == outcome ? tr("✓ Right") : tr("✕ Not so");
    display(guessed_, guess_ && outcome != Outcome::Open ? judgement : QString(),
            guess_ == outcome ? "passed" : "failed");
}

void EnginePanel::addSource() {
    auto* lines = new QVBoxLayout(source_);
    lines->setContentsMargins(0, 6, 0, 0);
    lines->addWidget(makeLabel(tr("Source"), "section"));
    lines->addWidget(sourceVerdict_);
    lines->addWidget(carried_);
    lines->addWidget(solveSource_ = makeButton("solveSource", tr("Solve the source"), this,
                                               [this] { engine_.solveSource(); }));
    lines->addWidget(followSource_ =
                         makeButton("followSource", tr("Follow its solution"), this,
                                    [this] { engine_.setPlayer(Side::First, Player::Source); }));
    lines->addWidget(
        playOut_ = makeButton("playOut", tr("Play it out"), this, [this] { engine_.playOut(); }));
    solveSource_->setToolTip(
        tr("The source's answer carries over, even to a board too large to search."));
    sourceVerdict_->setObjectName("sourceVerdict");
    carried_->setObjectName("carried");
    layout_->addWidget(source_);
}

void EnginePanel::solve() {
    engine_.solve(optimal_->isChecked());
}

void EnginePanel::refresh() {
    if (&game_ != &model_.game().descriptor()) {
        return;
    }
    const std::optional<Answer>& answer = engine_.answer();
    solve_->setEnabled(!engine_.isSolving());
    solve_->setText(engine_.commitment() ? tr("Best reply") : tr("Solve"));
    marks_->setEnabled(!engine_.commitment());
    stop_->setEnabled(engine_.isBusy());
    replay_->setEnabled(answer && !answer->verdict.line.empty());
    showVerdict();
    showCheck();
    showLoss();
    showSource();
    showGuesses();
    explanation_->setVisible(explained() != nullptr);
}

void EnginePanel::addExplanation() {
    layout_->addWidget(explanation_);
    connect(&explainer_, &Explainer::changed, this, &EnginePanel::showExplanation);
    connect(&model_, &DocumentModel::edited, this, &EnginePanel::showExplanation);
    connect(&session_, &PlaySession::moved, this, &EnginePanel::showProgress);
    connect(explanation_, &ExplanationView::pointedAt, this, &EnginePanel::pointedAt);
    connect(explanation_, &ExplanationView::chosen, this, [this](const ExplanationLine& line) {
        const auto shown = line.moves.begin() + line.shownFrom;
        Line start = explained()->after;
        start.insert(start.end(), line.moves.begin(), shown);
        emit playChosen(start, Line(shown, line.moves.end()));
    });
}

void EnginePanel::showExplanation() {
    const ExplainedPosition* told = explainer_.explained();
    explanation_->showExplanation(told != nullptr ? &told->explanation : nullptr);
    refresh();
    if (explained() != nullptr) {
        // Once the new rows have been laid out.
        QTimer::singleShot(50, this, [this] { emit explanationShown(explanation_); });
    }
}

void EnginePanel::showProgress() {
    if (explained() == nullptr || explanation_->assignments().isHidden()) {
        return;
    }
    const Line& played = session_.match()->line();
    const auto [inStart, inPlay] = std::ranges::mismatch(explained()->after, played);
    explanation_->assignments().showProgress(
        inStart == explained()->after.end() ? Line(inPlay, played.end()) : Line());
}

void EnginePanel::showVerdict() {
    const std::optional<Answer>& answer = engine_.answer();
    if (!answer) {
        display(headline_, engine_.isSolving() ? tr("Searching…") : tr("No verdict yet"),
                "headline");
        display(evidence_, {}, "");
        display(basis_, engine_.isSolving() ? QString() : translated(game_.question), "muted");
        if (!engine_.isSolving()) {
            progress_->hide();
        }
        return;
    }
    const Verdict& verdict = answer->verdict;
    const QString headline = translated(game_.headline(verdict.outcome));
    if (engine_.isAt(answer->after)) {
        display(headline_, headline, "headline");
    } else if (answer->after.empty()) {
        display(headline_, tr("At the start: %1").arg(headline), "pastHeadline");
    } else {
        display(headline_, tr("After move %L1: %2").arg(answer->after.size()).arg(headline),
                "pastHeadline");
    }
    const QString evidence = engine_.commitment() ? tr("proved by search, with one side committed")
                                                  : tr("proved by search");
    display(evidence_, verdict.outcome == Outcome::Open ? QString() : evidence, "accent");
    QStringList sentences;
    if (verdict.cost && !game_.costUnit.empty()) {
        sentences << (verdict.optimal ? tr("%1 needed: %L2, and no fewer.")
                                      : tr("%1 in this solution: %L2."))
                         .arg(translated(game_.costUnit))
                         .arg(*verdict.cost);
    }
    if (verdict.margin > 0) {
        sentences << tr("Margin under best play: %L1.").arg(verdict.margin.value_or(0));
    }
    // The line about a certificate's check says more, and an explanation says the same.
    const bool isChecked = answer->check && answer->check->status == CheckStatus::Accepted;
    if ((!answer->certificate && !isChecked && explained() == nullptr) ||
        verdict.outcome == Outcome::Open) {
        sentences << translated(verdict.basis);
    }
    display(basis_, sentences.join(' '), "muted");
}

void EnginePanel::showLoss() {
    const std::optional<Answer>& answer = engine_.answer();
    const std::optional<int> lostAt = answer ? answer->lostAt : std::nullopt;
    rewind_->setVisible(lostAt > 0);
    if (!lostAt) {
        display(loss_, {}, "");
        return;
    }
    display(loss_,
            *lostAt == 0 ? tr("It was unsolvable from the start.")
                         : tr("It was lost at move %L1. Before that move it could still be solved.")
                               .arg(*lostAt),
            "bad");
}

void EnginePanel::showCheck() {
    const std::optional<Answer>& answer = engine_.answer();
    if (!answer || (!answer->check && answer->verdict.outcome == Outcome::Open)) {
        display(check_, {}, "");
        return;
    }
    if (!answer->check) {
        display(check_, engine_.isChecking() ? tr("Checking…") : tr("Not checked."),
                engine_.isChecking() ? "muted" : "warning");
        return;
    }
    const QString reason = translated(answer->check->reason);
    const QString play = QString::fromStdString(joined(answer->check->refutation, " "));
    if (answer->check->status == CheckStatus::Accepted) {
        display(check_, tr("✓ Checked. %1").arg(reason), "good");
    } else if (answer->check->status == CheckStatus::OutOfBudget) {
        display(check_, tr("Not checked. %1").arg(reason), "warning");
    } else if (play.isEmpty()) {
        display(check_, "✕ " + reason, "bad");
    } else {
        display(
            check_,
            tr("✕ %1 The play: %2").arg(reason, play.size() > 200 ? "… " + play.right(200) : play),
            "bad");
    }
}

void EnginePanel::showSource() {
    const std::shared_ptr<const Chain>& chain = model_.chain();
    source_->setVisible(chain != nullptr);
    if (!chain) {
        return;
    }
    const std::optional<Verdict>& verdict = engine_.sourceVerdict();
    const Outcome outcome = verdict ? verdict->outcome : Outcome::Open;
    solveSource_->setVisible(outcome == Outcome::Open);
    playOut_->setVisible(!game_.isPuzzle() && engine_.hasSourceStrategy());
    followSource_->setVisible(game_.isPuzzle() && engine_.carriesOver() &&
                              outcome != Outcome::SecondWins);
    display(
        sourceVerdict_,
        verdict ? translated(chain->links.front().game->descriptor().headline(outcome)) : QString(),
        "strong");

    const std::optional<Answer>& answer = engine_.answer();
    const bool differs = outcome != Outcome::Open && answer && answer->after.empty() &&
                         answer->verdict.outcome != Outcome::Open &&
                         answer->verdict.outcome != outcome;
    if (!engine_.carriesOver()) {
        const QString why = model_.followsChain()
                                ? translated(chain->whyNothingCarriesOver().value_or(Message()))
                                : tr("The board has been edited, so nothing carries over.");
        display(carried_, differs ? tr("The board and its source disagree. %1").arg(why) : why,
                differs ? "bad" : "warning");
    } else if (!engine_.carryFailure().empty()) {
        display(carried_, translated(engine_.carryFailure()), "bad");
    } else if (outcome != Outcome::Open) {
        display(carried_,
                tr("Carried over to the start of this board: %1. That rests on the reduction, not "
                   "on a search of the board.")
                    .arg(translated(game_.headline(outcome))),
                "muted");
    } else {
        display(carried_, verdict ? translated(verdict->basis) : QString(), "muted");
    }
}

}  // namespace gadgetry
