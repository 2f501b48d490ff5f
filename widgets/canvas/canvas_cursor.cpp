#include <QCoreApplication>
#include <QMouseEvent>

#include "widgets/canvas/canvas.hpp"

namespace gadgetry {

// A cursor that the keyboard moves, and that does whatever the mouse can.

void Canvas::sendFromCursor(QEvent::Type type) {
    const QPointF position = toWidget(cursor_.value_or(QPointF()));
    QMouseEvent event(type, position, mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      cursorHeld_ ? Qt::LeftButton : Qt::NoButton, {});
    QCoreApplication::sendEvent(this, &event);
    update();
}

void Canvas::moveCursor(QPoint steps) {
    if (!painter_) {
        return;
    }
    cursor_ = painter_->stepFrom(cursor_.value_or(camera_.centre), cursor_ ? steps : QPoint());
    // The middle of the view is also clear of the minimap, which would take the click.
    if (const QRectF calm = QRectF(rect()).marginsRemoved({30, 30, 30, 30});
        !calm.contains(toWidget(*cursor_)) || minimapRect().contains(toWidget(*cursor_))) {
        lookAt(*cursor_, camera_.scale);
    }
    sendFromCursor(QEvent::MouseMove);
}

void Canvas::holdOrReleaseCursor() {
    moveCursor({});
    cursorHeld_ = !cursorHeld_;
    sendFromCursor(cursorHeld_ ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease);
}

void Canvas::clickCursor() {
    if (!cursorHeld_) {
        holdOrReleaseCursor();
    }
    holdOrReleaseCursor();
}

void Canvas::paintCursor(QPainter& painter) const {
    if (!cursor_) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(cursorHeld_ ? theme().glow : QBrush());
    for (const QPen& pen : {QPen(theme().text, 5), QPen(theme().glow, 2.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(toWidget(*cursor_), 9, 9);
    }
}

}  // namespace gadgetry
