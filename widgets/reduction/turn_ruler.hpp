#pragma once

#include <QWidget>

#include "core/trace/reduction.hpp"

namespace gadgetry {

/// The first player's turns in a row, each under the gadget that owns it.
class TurnRuler : public QWidget {
    Q_OBJECT

public:
    TurnRuler();

    /// It hides while there are none.
    void setSpans(std::vector<TurnSpan> spans);
    /// From 1; 0 marks no turn.
    void setTurn(int turn);

    int turn() const { return turn_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Where a turn's cell begins, counting turns from 0. A long ruler scrolls with the present
    /// turn.
    double leftOf(int index) const;
    double fittingCellWidth() const;

    std::vector<TurnSpan> spans_;
    int turnCount_ = 0;
    int turn_ = 0;
    /// As last painted.
    double cellWidth_ = 0;
};

}  // namespace gadgetry
