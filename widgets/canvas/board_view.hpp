#pragma once

#include <functional>
#include <optional>

#include <QWidget>

#include "widgets/canvas/overlay.hpp"

namespace gadgetry {

/// A widget that shows a board, which it does not own, with an overlay.
class BoardView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The board must outlive the view, or be replaced first. Null shows nothing.
    void setBoard(const Board* board, const Palette* palette);

    const Board* board() const { return board_; }

    /// Call `refresh` after changing the overlay or the board.
    Overlay& overlay() { return overlay_; }

    const Overlay& overlay() const { return overlay_; }

    virtual void refresh() { update(); }

    void setToolTips(std::function<QString(ElementId)> describe) {
        describe_ = std::move(describe);
    }

    /// Where an element is in this widget.
    virtual QRectF placeOf(ElementId element) const = 0;
    /// Brings it into view, if it is not.
    virtual void reveal(ElementId element) = 0;

signals:
    void hovered(std::optional<gadgetry::ElementId> element);
    void clicked(gadgetry::ElementId element);

protected:
    virtual std::optional<ElementId> elementAt(QPointF position) const = 0;

    /// The same, unless something that is drawn there stands for another.
    virtual std::optional<ElementId> pointedAt(QPointF position) const {
        return elementAt(position);
    }

    virtual void boardReplaced() = 0;

    const Palette* boardPalette() const { return palette_; }

    void hover(std::optional<ElementId> element);

    bool event(QEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Board* board_ = nullptr;
    const Palette* palette_ = nullptr;
    Overlay overlay_;
    std::optional<ElementId> hovered_;
    std::function<QString(ElementId)> describe_;
};

/// What lies on an element, in words.
QString describeElement(const Board& board, const Palette& palette, ElementId element);

}  // namespace gadgetry
