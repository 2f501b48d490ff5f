#include "widgets/canvas/canvas.hpp"
#include "widgets/canvas/hex_sprites.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void Canvas::paintLegend(QPainter& painter) {
    constexpr double rowHeight = 22;
    constexpr double signSize = 16;
    const std::vector<const Sighting*> shown = overlay().allSightings();
    double textWidth = 0;
    for (const Sighting* sighting : shown) {
        textWidth = std::max<double>(
            textWidth, fontMetrics().horizontalAdvance(translated(sighting->meaning)));
    }
    if (shown.empty()) {
        return;
    }
    QRectF box(8, 0, textWidth + signSize + 24, rowHeight * countOf(shown) + 8);
    box.moveBottom(height() - 8);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(faded(theme().panel, 0.92));
    painter.drawRoundedRect(box, 6, 6);
    QRectF row(box.left() + 8, box.top() + 4, box.width() - 8, rowHeight);
    for (const Sighting* sighting : shown) {
        paintSign(painter, {sighting->tone, sighting->sign},
                  {row.left(), row.center().y() - signSize / 2, signSize, signSize}, theme());
        painter.setPen(theme().text);
        painter.drawText(row.adjusted(signSize + 7, 0, 0, 0), Qt::AlignVCenter,
                         translated(sighting->meaning));
        row.translate(0, rowHeight);
    }
}

}  // namespace gadgetry
