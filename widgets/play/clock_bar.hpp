#pragma once

#include <optional>

#include <QComboBox>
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

    /// While it runs, a key's move is made on the next tick, and on each until the key is let go.
    void press(const std::string& move);
    void release(const std::string& move);

signals:
    /// The user takes over the play.
    void used();

protected:
    void hideEvent(QHideEvent* /*event*/) override { pause(); }

private:
    void start(bool rewinding);
    void tick();
    void showState();
    int interval() const;

    const Descriptor& game_;
    PlaySession& session_;
    QTimer timer_;
    bool rewinding_ = false;
    /// Whether the session moves at the clock's own request.
    bool ticking_ = false;
    std::optional<std::string> tapped_;
    std::optional<std::string> held_;
    QPushButton* run_;
    QPushButton* rewind_;
    QComboBox* speed_;
};

}  // namespace gadgetry
