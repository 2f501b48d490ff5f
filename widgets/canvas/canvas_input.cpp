#include <cmath>

#include <QApplication>
#include <QContextMenuEvent>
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
        drag_ = event->button() == Qt::RightButton ? Drag::MenuOrPan : Drag::Pan;
    } else if (minimapRect().contains(event->position())) {
        drag_ = Drag::Minimap;
        followMinimap(event->position());
    } else if (tool_ == nullptr) {
        drag_ = Drag::Undecided;
    } else if (event->modifiers() == Qt::ControlModifier && !tool_->usesControl()) {
        if (const std::optional<ElementId> element = elementAt(event->position())) {
            emit pickRequested(*element);
        }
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

std::optional<ElementId> Canvas::playedAt(QPointF position) const {
    const std::optional<ElementId> element = elementAt(position);
    return element && boardPalette()->edges.stepwise
               ? painter_->partAt(*board(), *element, toScene(position))
               : element;
}

void Canvas::beginDrag() {
    const bool mayGrab = drag_ == Drag::Undecided && grab_ && !zoomsInOnClick();
    const std::optional<ElementId> element = mayGrab ? playedAt(lastPosition_) : std::nullopt;
    const std::optional<Piece> piece = element ? grab_(*element) : std::nullopt;
    drag_ = piece ? Drag::Piece : Drag::Pan;
    if (element && piece) {
        dragPiece(*piece, *element, lastPosition_);
    }
}

void Canvas::dragPiece(const Piece& piece, ElementId from, QPointF position) {
    overlay().dragged = DraggedPiece{piece, from, toScene(position)};
    hover(elementAt(position));
    update();
}

void Canvas::dropPiece(QPointF position) {
    update();
    if (const std::optional<DraggedPiece> dragged = std::exchange(overlay().dragged, {})) {
        emit dropped(dragged->from,
                     QRectF(rect()).contains(position) ? playedAt(position) : std::nullopt);
    }
}

/// The mouse's menu waits for the release, since the same button pans.
void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard && painter_) {
        const QPointF position = toWidget(cursor_.value_or(camera_.centre));
        emit menuRequested(elementAt(position), mapToGlobal(position).toPoint());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - lastPosition_;
    if ((drag_ == Drag::Undecided || drag_ == Drag::MenuOrPan) &&
        moved.manhattanLength() >= QApplication::startDragDistance()) {
        beginDrag();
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
        case Drag::Piece:
            if (const std::optional<DraggedPiece> dragged = overlay().dragged) {
                dragPiece(dragged->piece, dragged->from, event->position());
            }
            break;
        case Drag::Undecided:
        case Drag::MenuOrPan:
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
    } else if (ended == Drag::Piece) {
        dropPiece(event->position());
    } else if (ended == Drag::MenuOrPan) {
        emit menuRequested(
            tool_ != nullptr ? elementAt(event->position()) : playedAt(event->position()),
            event->globalPosition().toPoint());
    } else if (ended == Drag::Undecided) {
        if (zoomsInOnClick()) {
            zoomIntoSchematic(event->position());
        } else if (const std::optional<ElementId> element = playedAt(event->position())) {
            emit clicked(*element);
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
