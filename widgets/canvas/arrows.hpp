#pragma once

#include <QPainterPath>

class QPainter;

namespace gadgetry {

/// Strokes the path with the pen, and ends it in a head that suits the pen's width.
void drawArrow(QPainter& painter, const QPainterPath& path, const QPen& pen);

}  // namespace gadgetry
