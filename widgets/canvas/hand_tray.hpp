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
    bool hasPlaceForAllOf(const Board& board, const Palette& palette) const;
    /// The overlay's targets can be picked up, and its selection has been.
    void showHands(const Board& board, const Overlay& overlay);
    /// With every piece on offer.
    void showHands(const Board& board);

signals:
    void clicked(gadgetry::ElementId element);
    /// A piece is being dragged out, or has been let go. `place` is on the screen.
    void dragged(gadgetry::ElementId element, QPointF place);
    void dropped(QPointF place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QHBoxLayout* row_ = new QHBoxLayout(this);
    const Palette* palette_ = nullptr;
    bool isDragging_ = false;
    std::vector<std::pair<Piece, QToolButton*>> places_;
};

}  // namespace gadgetry
