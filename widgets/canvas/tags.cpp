#include "widgets/canvas/tags.hpp"

#include "widgets/common/art.hpp"

namespace gadgetry {

QSizeF tagSize(const QString& text, int pixels) {
    return {QFontMetricsF(boardFont(pixels, QFont::Bold)).horizontalAdvance(text) + pixels,
            1.4 * pixels};
}

void drawTag(QPainter& painter, const QString& text, int pixels, const QColor& fill,
             const Theme& theme) {
    QRectF box({}, tagSize(text, pixels));
    box.moveCenter({});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(boardFont(pixels, QFont::Bold));
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 0.7 * pixels, 0.7 * pixels);
    painter.setPen(theme.onAccent);
    painter.drawText(box, Qt::AlignCenter, text);
}

}  // namespace gadgetry
