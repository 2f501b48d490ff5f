#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

namespace gadgetry {

/// Play, pause, step and scrub over positions 1 to steps + 1, the last being the finished work.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline();

    void setStepCount(int steps);

    int position() const { return slider_->value(); }

    /// Pauses, and goes there.
    void seek(int position);
    /// Only moves the handle, for a place within that step.
    void showAt(int position);
    void setPlaying(bool playing);
    void togglePlaying();
    /// Longer captions stay up longer.
    void setReadingTime(int characters);
    /// How long the current position stays up, at normal speed.
    void setPause(double milliseconds);

signals:
    void moved(int position);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showPosition();

    QSlider* slider_;
    QLabel* counter_;
    QComboBox* speed_;
    QToolButton* play_ = nullptr;
    QTimer timer_;
};

}  // namespace gadgetry
