#include <cmath>

#include <QApplication>
#include <QMouseEvent>

#include "widgets/canvas/canvas.hpp"

namespace gadgetry {

Pointer Canvas::pointerOf(const QMouseEvent& event) const {
    return {toScene(event.position()), elementAt(event.position()), event.modifiers()};
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double notchesPerDoubling = 3.5;
    if (isThumbnail_) {
        return;
    }
    zoomAbout(event->position(), std::exp2(event->angleDelta().y() / (120 * notchesPerDoubling)));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ != Drag::None || !painter_) {
        return;
    }
    if (isThumbnail_) {
        const std::optional<ElementId> element =
            showsSchematic() ? std::nullopt : elementAt(event->position());
        if (element && std::ranges::count(overlay().targets, *element, &Target::element) > 0) {
            emit clicked(*element);
        } else {
            emit enlargeRequested();
        }
        return;
    }
    if (event->spontaneous()) {
        cursor_.reset();
    }
    lastPosition_ = event->position();
    if (event->button() != Qt::LeftButton) {
        drag_ = Drag::Pan;
    } else if (minimapRect().contains(event->position())) {
        drag_ = Drag::Minimap;
        followMinimap(event->position());
    } else if (tool_ == nullptr) {
        drag_ = Drag::Undecided;
    } else {
        drag_ = Drag::Tool;
        emit toolPressed();
        if (event->type() == QEvent::MouseButtonDblClick) {
            tool_->doubleClick(pointerOf(*event));
        } else {
            tool_->press(pointerOf(*event));
        }
        update();
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - lastPosition_;
    if (drag_ == Drag::Undecided && moved.manhattanLength() >= QApplication::startDragDistance()) {
        drag_ = Drag::Pan;
    }
    switch (drag_) {
        case Drag::Pan:
            lookAt(camera_.centre - moved / camera_.scale, camera_.scale);
            lastPosition_ = event->position();
            break;
        case Drag::Minimap:
            followMinimap(event->position());
            break;
        case Drag::Tool:
            tool_->drag(pointerOf(*event));
            break;
        case Drag::None: {
            const Pointer pointer = pointerOf(*event);
            hover(pointedAt(event->position()));
            if (tool_ != nullptr) {
                tool_->move(pointer);
            }
            break;
        }
        case Drag::Undecided:
            break;
    }
    if (tool_ != nullptr) {
        update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ == Drag::Tool && event->button() != Qt::LeftButton) {
        return;
    }
    const Drag ended = std::exchange(drag_, Drag::None);
    if (ended == Drag::Tool) {
        tool_->release(pointerOf(*event));
        update();
    } else if (ended == Drag::Undecided) {
        if (zoomsInOnClick()) {
            zoomIntoSchematic(event->position());
        } else if (const std::optional<ElementId> element = elementAt(event->position())) {
            emit clicked(boardPalette()->edges.stepwise
                             ? painter_->partAt(*board(), *element, toScene(event->position()))
                             : *element);
        }
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && drag_ == Drag::Tool) {
        useTool();
    } else {
        event->ignore();
    }
}

void Canvas::leaveEvent(QEvent* event) {
    BoardView::leaveEvent(event);
    if (tool_ != nullptr) {
        tool_->move(std::nullopt);
        update();
    }
}

}  // namespace gadgetry
