#pragma once

#include <deque>
#include <optional>

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "widgets/document/play_session.hpp"

namespace gadgetry {

/// Runs a game that has a clock in real time, forwards or back, or a tick at a time.
class ClockBar : public QWidget {
    Q_OBJECT

public:
    ClockBar(const Descriptor& game, PlaySession& session);

    bool isRunning() const { return timer_.isActive() && !rewinding_; }

    void toggleRunning();
    void pause();

    /// A key starts the clock, unless the user has paused it to go a tick at a time. Its move is
    /// made on the next tick, and on each until the key is let go. False if the move is left to the
    /// caller.
    bool press(const std::string& move);
    void release(const std::string& move);

signals:
    /// The user takes over the play.
    void used();

protected:
    void hideEvent(QHideEvent* /*event*/) override { pause(); }

private:
    void start(bool rewinding);
    void tick();
    std::string nextMove(const Match& match);
    void pauseForSteps();
    void showState();
    int interval() const;

    const Descriptor& game_;
    PlaySession& session_;
    QTimer timer_;
    bool rewinding_ = false;
    /// Whether the session moves at the clock's own request.
    bool isOver_ = false;
    bool ticking_ = false;
    bool isStepping_ = false;
    /// Keys that have come since the last tick.
    std::deque<std::string> tapped_;
    /// Where the avatar keeps going: a turn that waits for its corner, and the last step.
    std::optional<std::string> turn_;
    std::optional<std::string> heading_;
    std::optional<std::string> held_;
    QPushButton* run_;
    QPushButton* rewind_;
    QComboBox* speed_;
    QLabel* keys_;
};

}  // namespace gadgetry
