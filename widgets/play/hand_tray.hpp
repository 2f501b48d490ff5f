#pragma once

#include <QHBoxLayout>
#include <QToolButton>

#include "core/board/board.hpp"
#include "core/board/palette.hpp"
#include "widgets/canvas/overlay.hpp"

namespace gadgetry {

/// The pieces that wait to be placed, each side's at its own end.
class HandTray final : public QWidget {
    Q_OBJECT

public:
    /// It has a place for each piece that is in a hand on that board. False if there is none.
    bool arrangeFor(const Board& start, const Palette& palette);
    /// The overlay's targets can be picked up, and its selection has been.
    void showHands(const Board& board, const Overlay& overlay);

signals:
    void clicked(gadgetry::ElementId element);

private:
    QHBoxLayout* row_ = new QHBoxLayout(this);
    const Palette* palette_ = nullptr;
    std::vector<std::pair<Piece, QToolButton*>> places_;
};

}  // namespace gadgetry
