#pragma once

#include "widgets/canvas/board_painter.hpp"

/// Lines and names that keep their size on the screen, whatever the zoom.
namespace gadgetry {

QPen screenPen(const QColor& colour, double pixels, const PaintContext& context);
QSizeF tagSize(const QString& text, int pixels);
/// Centred on the origin, in screen pixels.
void drawTag(QPainter& painter, const QString& text, int pixels, const QColor& fill,
             const Theme& theme);

}  // namespace gadgetry
