#pragma once

#include <QTimer>

#include "widgets/canvas/canvas.hpp"

namespace gadgetry {

/// Shows a narrated play on a canvas, a step at a time.
class PlayAnimator : public QObject {
    Q_OBJECT

public:
    /// The canvas must outlive it.
    explicit PlayAnimator(Canvas& canvas);
    ~PlayAnimator() override;

    /// At its start.
    void show(NarratedPlay play);
    void clear();

    const NarratedPlay& play() const { return play_; }

    /// Null while nothing is shown.
    const Board* board() const { return match_ ? &match_->board() : nullptr; }

    /// How many steps have begun.
    int position() const { return position_; }

    /// Makes the moves of that step, from 1. Position 0 is the board before the first.
    void goTo(int position);

    /// How long the moves of a step take.
    static int millisecondsOf(const NarratedPlay& play, const PlayStep& step);

signals:
    /// A move has been made, and the overlay is new.
    void moved();

private:
    void follow();
    void makeNextMoves();
    void showOverlay();

    Canvas& canvas_;
    NarratedPlay play_;
    std::unique_ptr<Match> match_;
    int position_ = 0;
    QTimer timer_;
};

}  // namespace gadgetry
