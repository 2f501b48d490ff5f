#include <algorithm>

#include "widgets/canvas/canvas.hpp"

namespace gadgetry {

/// In a corner where it does not cover what the camera went to. Empty if there is none, while the
/// whole board is in view, and in a pane so narrow that it would be in the way.
QRectF Canvas::minimapRect() const {
    constexpr int narrowest = 400;
    const QRectF whole = frame();
    const double slack = 30 / camera_.scale + 30;
    if (fitted_ || buttons_->isHidden() || width() < narrowest || whole.isEmpty() ||
        visibleScene().adjusted(-slack, -slack, slack, slack).contains(whole)) {
        return {};
    }
    const QSizeF size = whole.size().scaled(std::min(180.0, width() / 4.0),
                                            std::min(120.0, height() / 4.0), Qt::KeepAspectRatio);
    const QSizeF shown = size.toSize().expandedTo({1, 1});
    const QRectF focus = focus_.isNull()
                             ? QRectF()
                             : QRectF(toWidget(focus_.topLeft()), toWidget(focus_.bottomRight()));
    for (const double top : {buttons_->y() - 10 - shown.height(), 12.0}) {
        for (const double left : {width() - 12 - shown.width(), 12.0}) {
            const QRectF map({left, top}, shown);
            if (!map.intersects(focus) && !map.intersects(legendRoom_)) {
                return map;
            }
        }
    }
    return {};
}

void Canvas::followMinimap(QPointF position) {
    const QRectF map = minimapRect();
    if (map.isEmpty()) {
        return;
    }
    focus_ = {};
    const QPointF centre =
        frame().topLeft() + (position - map.topLeft()) * (frame().width() / map.width());
    lookAt(confined({centre, camera_.scale}).centre, camera_.scale);
}

void Canvas::paintMinimap(QPainter& painter) {
    const QRectF map = minimapRect();
    if (map.isEmpty()) {
        return;
    }
    const double shrink = map.width() / frame().width();
    if (minimap_.isNull()) {
        // Painted large and scaled down, so that thin corridors blend and do not flicker.
        constexpr double oversampling = 3;
        QImage large((map.size() * oversampling).toSize(), QImage::Format_RGB32);
        large.fill(theme().canvas);
        QPainter onImage(&large);
        onImage.scale(shrink * oversampling, shrink * oversampling);
        onImage.translate(-frame().topLeft());
        BoardPainter::forKind(board()->kind())
            ->paint(onImage, {.board = *board(),
                              .palette = *boardPalette(),
                              .overlay = {},
                              .theme = theme(),
                              .visible = frame(),
                              .scale = shrink * oversampling,
                              .beams = &beams_.beamsOf(*board(), *boardPalette())});
        minimap_ = large.scaled((map.size() * devicePixelRatioF()).toSize(), Qt::IgnoreAspectRatio,
                                Qt::SmoothTransformation);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(map.adjusted(-3.5, -3.5, 3.5, 3.5), 5, 5);
    painter.drawImage(map, minimap_);
    const QRectF view(map.topLeft() + (visibleScene().topLeft() - frame().topLeft()) * shrink,
                      visibleScene().size() * shrink);
    painter.setPen(QPen(theme().glow, 2));
    painter.setBrush(faded(theme().glow, 0.15));
    painter.drawRect(view.intersected(map));
}

}  // namespace gadgetry
