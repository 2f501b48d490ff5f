#include "widgets/page/timeline.hpp"

#include <QMouseEvent>
#include <QStyle>

#include "widgets/common/art.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

/// A slider whose handle jumps to a click, as a video player's does.
class ScrubBar : public QSlider {
public:
    ScrubBar() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        constexpr int handleWidth = 17;
        setSliderPosition(QStyle::sliderValueFromPosition(
            minimum(), maximum(), event->pos().x() - handleWidth / 2, width() - handleWidth));
        QSlider::mousePressEvent(event);
    }
};

}  // namespace

Timeline::Timeline()
    : slider_(new ScrubBar), counter_(makeLabel({}, "muted")), speed_(new QComboBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(makeIconButton("first", tr("First step (Home)"), this, [this] { seek(1); }));
    row->addWidget(makeIconButton("previous", tr("Previous step (Left)"), this,
                                  [this] { seek(position() - 1); }));
    row->addWidget(play_ = makeIconButton("play", tr("Play or pause (Space)"), this,
                                          [this] { togglePlaying(); }));
    row->addWidget(
        makeIconButton("next", tr("Next step (Right)"), this, [this] { seek(position() + 1); }));
    row->addWidget(makeIconButton("last", tr("The finished board (End)"), this,
                                  [this] { seek(slider_->maximum()); }));
    row->addSpacing(10);
    row->addWidget(slider_, 1);
    row->addSpacing(10);
    row->addWidget(counter_);
    row->addSpacing(6);
    row->addWidget(speed_);

    slider_->setObjectName("timeline");
    slider_->setAccessibleName(tr("Step"));
    slider_->setMinimum(1);
    slider_->setPageStep(1);
    counter_->setWordWrap(false);
    counter_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    speed_->setObjectName("speed");
    speed_->setToolTip(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.5, 1.0, 2.0, 4.0, 16.0}) {
        speed_->addItem(tr("%L1×").arg(speed), speed);
    }
    speed_->setCurrentIndex(1);

    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        showPosition();
        emit moved(value);
    });
    connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(slider_, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(&timer_, &QTimer::timeout, this, [this] {
        slider_->setValue(position() + 1);
        if (position() == slider_->maximum()) {
            setPlaying(false);
        }
    });
}

void Timeline::setStepCount(int steps) {
    const QSignalBlocker silent(slider_);
    setPlaying(false);
    slider_->setMaximum(steps + 1);
    slider_->setValue(steps + 1);
    counter_->setMinimumWidth(
        counter_->fontMetrics().horizontalAdvance(tr("step %L1 of %L2").arg(steps).arg(steps)) + 6);
    showPosition();
}

void Timeline::seek(int position) {
    setPlaying(false);
    slider_->setValue(position);
}

void Timeline::showAt(int position) {
    const QSignalBlocker silent(slider_);
    seek(position);
    showPosition();
}

void Timeline::setPlaying(bool playing) {
    if (playing && position() == slider_->maximum()) {
        slider_->setValue(1);
    }
    if (playing) {
        timer_.start();
    } else {
        timer_.stop();
    }
    play_->setIcon(lineIcon(playing ? "pause" : "play"));
}

void Timeline::togglePlaying() {
    setPlaying(!timer_.isActive());
}

void Timeline::setReadingTime(int characters) {
    constexpr double glance = 1000;
    constexpr double perCharacter = 18;
    setPause(glance + perCharacter * characters);
}

void Timeline::setPause(double milliseconds) {
    timer_.setInterval(qRound(milliseconds / speed_->currentData().toDouble()));
}

void Timeline::showPosition() {
    const int steps = slider_->maximum() - 1;
    counter_->setText(position() > steps ? tr("finished")
                                         : tr("step %L1 of %L2").arg(position()).arg(steps));
}

void Timeline::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

}  // namespace gadgetry
