#pragma once

#include <QIcon>
#include <QPainter>

#include "widgets/canvas/overlay.hpp"
#include "widgets/common/theme.hpp"

/// Won, lost, drawn and open each have a shape as well as a colour.
namespace gadgetry {

QColor colourOf(MoveMark mark, const Theme& theme);
QString nameOf(MoveMark mark);
void paintMark(QPainter& painter, MoveMark mark, const QRectF& box, const Theme& theme);
QIcon iconOf(MoveMark mark);

MoveMark markFor(Outcome outcome, Side mover);

}  // namespace gadgetry
