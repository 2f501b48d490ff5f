#include "widgets/play/clock_bar.hpp"

#include <QGridLayout>
#include <QScopedValueRollback>

#include "widgets/common/art.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr const char* waitingMove = "pass";

}  // namespace

ClockBar::ClockBar(const Descriptor& game, PlaySession& session)
    : game_(game),
      session_(session),
      run_(makeButton("run clock", {}, this, [this] { toggleRunning(); })),
      rewind_(makeButton("rewind clock", {}, this,
                         [this] { rewinding_ ? pauseForSteps() : start(true); })),
      speed_(new QComboBox),
      keys_(makeLabel({}, "small")) {
    QPushButton* once = makeButton("one tick", tr("One tick"), this, [this] {
        pauseForSteps();
        emit used();
        session_.play({waitingMove});
    });
    once->setToolTip(tr("Let one tick pass (Space)"));
    run_->setToolTip(tr("Play in real time, or pause (P)"));
    rewind_->setToolTip(tr("Take the ticks back, one after another"));
    speed_->setObjectName("clock speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.5, 1.0, 2.0, 4.0}) {
        speed_->addItem(tr("Speed %L1×").arg(factor), factor);
    }
    speed_->setCurrentIndex(1);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(run_, 0, 0);
    layout->addWidget(once, 0, 1);
    layout->addWidget(rewind_, 1, 0);
    layout->addWidget(speed_, 1, 1);
    layout->addWidget(keys_, 2, 0, 1, 2);
    keys_->setObjectName("clockKeys");
    keys_->setFixedHeight(2 * fontMetrics().lineSpacing());
    keys_->setAlignment(Qt::AlignTop);

    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &ClockBar::tick);
    connect(speed_, &QComboBox::activated, this, [this] {
        session_.setTickPace(interval());
        timer_.setInterval(interval());
        emit used();
    });
    // Queued, because a single move starts and ends a play at once.
    connect(&session, &PlaySession::playingChanged, this, &ClockBar::showState,
            Qt::QueuedConnection);
    connect(&session, &PlaySession::ended, this, &ClockBar::pause);
    connect(&session, &PlaySession::moved, this, [this](int milliseconds) {
        isOver_ = session_.match() != nullptr && session_.match()->outcome() != Outcome::Open;
        if (!ticking_ && (milliseconds == 0 || rewinding_)) {
            isStepping_ = isStepping_ && session_.tree().current() != MoveNode();
            pause();
        }
    });
    showState();
}

int ClockBar::interval() const {
    return static_cast<int>(game_.tickMilliseconds / speed_->currentData().toDouble());
}

void ClockBar::toggleRunning() {
    if (isRunning() || session_.isPlaying()) {
        emit used();
        pauseForSteps();
        session_.pause();
    } else {
        start(false);
    }
}

void ClockBar::start(bool rewinding) {
    emit used();
    session_.pause();
    rewinding_ = rewinding;
    isStepping_ = false;
    session_.setTickPace(interval());
    timer_.start(interval());
    showState();
}

void ClockBar::pause() {
    timer_.stop();
    rewinding_ = false;
    tapped_.clear();
    turn_.reset();
    heading_.reset();
    held_.reset();
    session_.setTickPace(std::nullopt);
    showState();
}

void ClockBar::pauseForSteps() {
    isStepping_ = true;
    pause();
}

bool ClockBar::press(const std::string& move) {
    constexpr std::size_t mostTaps = 2;
    const bool starts = !isRunning();
    if (starts && (isStepping_ || move == waitingMove)) {
        pauseForSteps();
        return false;
    }
    if (starts) {
        start(false);
    }
    session_.pause();
    if (held_ != move && tapped_.size() < mostTaps) {
        tapped_.push_back(move);
    }
    held_ = turn_ = move;
    if (starts) {
        tick();
    }
    return true;
}

std::string ClockBar::nextMove(const Match& match) {
    if (game_.keepsGoing) {
        if (turn_ && match.option(*turn_)) {
            heading_ = std::exchange(turn_, std::nullopt);
        }
        return heading_.value_or(waitingMove);
    }
    if (tapped_.empty()) {
        return held_.value_or(waitingMove);
    }
    std::string move = std::move(tapped_.front());
    tapped_.pop_front();
    return move;
}

void ClockBar::release(const std::string& move) {
    if (held_ == move) {
        held_.reset();
    }
}

void ClockBar::tick() {
    const QScopedValueRollback own(ticking_, true);
    const Match* match = session_.match();
    if (match == nullptr ||
        (rewinding_ ? match->line().empty() : match->outcome() != Outcome::Open)) {
        pause();
    } else if (rewinding_) {
        session_.back();
    } else if (!session_.isPlaying()) {
        const std::string wish = nextMove(*match);
        session_.play({match->option(wish) ? wish : waitingMove});
    }
}

void ClockBar::showState() {
    if (isRunning()) {
        keys_->setText(tr("P pauses."));
    } else if (isOver_) {
        keys_->setText(tr("The Home key goes back to the start."));
    } else if (!game_.controls.contains(Control::Left)) {
        keys_->setText(tr("P starts the clock."));
    } else {
        keys_->setText(isStepping_ ? tr("Paused: each key is one tick. P runs on.")
                                   : tr("An arrow key starts the clock."));
    }
    const bool advances = isRunning() || session_.isPlaying();
    if (run_->text() == (advances ? tr("Pause") : tr("Run")) &&
        rewind_->text() == (rewinding_ ? tr("Pause") : tr("Rewind"))) {
        return;
    }
    run_->setText(advances ? tr("Pause") : tr("Run"));
    run_->setIcon(lineIcon(advances ? "pause" : "play"));
    rewind_->setText(rewinding_ ? tr("Pause") : tr("Rewind"));
    rewind_->setIcon(lineIcon(rewinding_ ? "pause" : "first"));
}

}  // namespace gadgetry
