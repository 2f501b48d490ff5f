#pragma once

#include <QPainter>

#include "widgets/common/theme.hpp"

/// Words on a pill, for diagrams that lay themselves out. On a board, use a Label.
namespace gadgetry {

QSizeF tagSize(const QString& text, int pixels);

/// Centred on the origin.
void drawTag(QPainter& painter, const QString& text, int pixels, const QColor& fill,
             const Theme& theme);

}  // namespace gadgetry
