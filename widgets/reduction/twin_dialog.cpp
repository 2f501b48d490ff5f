#include "widgets/reduction/twin_dialog.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

TwinDialog::TwinDialog(const Derivation& derivation, QWidget* parent)
    : QDialog(parent),
      difference_(makeLabel(tr("Looking for one literal that changes the answer…"), "caption")),
      timeline_(new Timeline) {
    constexpr SearchLimits limits{.seconds = 60};
    setWindowTitle(tr("True Beside False"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->window()->size() * 0.96);
    difference_->setObjectName("twinDifference");
    timeline_->setEnabled(false);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(16);
    for (int side = 0; side < countOf(columns_); ++side) {
        sides->addLayout(makeColumn(columns_[side], side), 1);
    }
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(timeline_, 1);
    bottom->addWidget(makeButton("closeTwins", tr("Close"), this, [this] { close(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(difference_);
    layout->addLayout(sides, 1);
    layout->addLayout(bottom);
    connect(timeline_, &Timeline::moved, this, &TwinDialog::showPhase);
    builder_.start(
        limits,
        [derivation](JobContext& job) {
            return guarded([&] { return twinsOf(derivation, job.budget); });
        },
        [this](Result<Twins> twins) { showTwins(std::move(twins)); });
}

QLayout* TwinDialog::makeColumn(Column& column, int side) {
    constexpr int formulaHeight = 64;
    column.heading = makeLabel({}, side == 0 ? "passed" : "failed");
    column.formula = new FormulaView(22);
    column.canvas = new Canvas;
    column.caption = makeLabel({}, "caption");
    column.animator = std::make_unique<PlayAnimator>(*column.canvas);
    column.canvas->setObjectName(QString("twinBoard%1").arg(side));
    column.caption->setObjectName(QString("twinCaption%1").arg(side));
    column.caption->setFixedHeight(3 * fontMetrics().lineSpacing());
    column.caption->setAlignment(Qt::AlignTop);
    QScrollArea* formula = scrolling(column.formula);
    formula->setFixedHeight(formulaHeight);
    auto* layout = new QVBoxLayout;
    layout->addWidget(column.heading);
    layout->addWidget(formula);
    layout->addWidget(column.canvas, 1);
    layout->addWidget(column.caption);
    return layout;
}

void TwinDialog::showTwins(Result<Twins> twins) {
    if (!twins) {
        difference_->setText(translated(twins.error().cause));
        setRole(difference_, "alarm");
        return;
    }
    twins_ = std::move(*twins);
    difference_->setText(
        tr("%1 It is lit, with what it becomes on the board. Both plays follow "
           "the construction, with the same universal values; neither board was searched.")
            .arg(translated(twins_.difference)));
    int phases = 0;
    for (int side = 0; side < countOf(columns_); ++side) {
        showTwin(columns_[side], twins_.sides[side], side == 0);
        phases = std::max(phases, countOf(twins_.sides[side].phases));
    }
    timeline_->setStepCount(phases);
    timeline_->setEnabled(phases > 0);
    timeline_->showAt(1);
    showPhase(1);
}

void TwinDialog::showTwin(Column& column, const Twin& twin, bool isTrue) {
    const Chain& chain = *twin.chain;
    const Game& game = *chain.links.back().game;
    column.heading->setText((isTrue ? tr("True, so: %1") : tr("False, so: %1"))
                                .arg(translated(game.descriptor().headline(
                                    isTrue ? Outcome::FirstWins : Outcome::SecondWins))));
    column.formula->overlay().emphasised = twin.inSource;
    column.formula->setBoard(&chain.source(), &chain.links.front().game->descriptor().palette);
    NarratedPlay play{&game, chain.result(), twin.moves};
    for (const TwinPhase& phase : twin.phases) {
        play.steps.push_back(
            {play.steps.empty() ? 0 : play.steps.back().end, phase.end, phase.text});
    }
    connect(column.animator.get(), &PlayAnimator::moved, this,
            [canvas = column.canvas, lit = twin.onBoard, schematic = chain.links.back().schematic] {
                canvas->overlay().lit = lit;
                canvas->overlay().schematic = {schematic};
                canvas->refresh();
            });
    column.animator->show(std::move(play));
}

void TwinDialog::showPhase(int position) {
    constexpr int readingMilliseconds = 1500;
    int longest = 0;
    for (Column& column : columns_) {
        const NarratedPlay& play = column.animator->play();
        const int phase = std::min(position - 1, countOf(play.steps));
        if (phase != column.animator->position()) {
            column.animator->goTo(phase);
        }
        if (phase == 0) {
            column.caption->setText(play.steps.empty() ? QString()
                                                       : tr("Press ▶ to play both boards."));
            continue;
        }
        column.caption->setText(translated(play.steps[phase - 1].text));
        longest = std::max(longest, PlayAnimator::millisecondsOf(play, play.steps[phase - 1]));
    }
    timeline_->setPause(longest + readingMilliseconds);
}

}  // namespace gadgetry
