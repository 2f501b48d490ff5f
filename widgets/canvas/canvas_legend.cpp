#include "widgets/canvas/canvas.hpp"
#include "widgets/canvas/hex_sprites.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr double legendSignSize = 18;
constexpr double legendRowHeight = 26;

}  // namespace

/// Along the bottom edge, up to the buttons, and in further rows above.
std::vector<std::pair<const Sighting*, QRectF>> Canvas::legendEntries() const {
    constexpr double margin = 8;
    std::vector<std::pair<const Sighting*, QRectF>> entries;
    const double right = buttons_->isHidden() ? width() : buttons_->x();
    QPointF corner(margin, height() - margin - legendRowHeight);
    for (const Sighting* sighting :
         isThumbnail_ ? std::vector<const Sighting*>() : overlay().allSightings()) {
        const double length =
            fontMetrics().horizontalAdvance(translated(sighting->meaning)) + legendSignSize + 20;
        if (corner.x() > margin && corner.x() + length > right) {
            corner = {margin, corner.y() - legendRowHeight - 2};
        }
        entries.emplace_back(sighting, QRectF(corner, QSizeF(length, legendRowHeight)));
        corner.rx() += length + 4;
    }
    return entries;
}

void Canvas::paintLegend(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [sighting, box] : legendEntries()) {
        painter.setPen(theme().border);
        painter.setBrush(faded(theme().panel, 0.92));
        painter.drawRoundedRect(box, 6, 6);
        paintSign(
            painter, {sighting->tone, sighting->sign},
            {box.left() + 6, box.center().y() - legendSignSize / 2, legendSignSize, legendSignSize},
            theme());
        painter.setPen(theme().text);
        painter.drawText(box.adjusted(legendSignSize + 12, 0, 0, 0), Qt::AlignVCenter,
                         translated(sighting->meaning));
    }
}

}  // namespace gadgetry
