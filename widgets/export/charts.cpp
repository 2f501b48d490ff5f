#include "widgets/export/charts.hpp"

#include <algorithm>
#include <cmath>

#include <QLocale>

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

/// 1, 2 or 5 times a power of ten, so that about five of them reach `most`.
double tickFor(double most) {
    const double power = std::pow(10, std::floor(std::log10(std::max(1.0, most / 5))));
    for (const double factor : {1, 2, 5}) {
        if (most / (power * factor) <= 6) {
            return power * factor;
        }
    }
    return power * 10;
}

}  // namespace

Picture pictureOfSizes(const std::vector<SizeSample>& samples) {
    return {
        {720, 460}, [samples](QPainter& painter, const PictureStyle& style) {
            const QRectF plot(100, 50, 590, 340);
            QPointF most(1, 1);
            for (const SizeSample& sample : samples) {
                most = {std::max(most.x(), static_cast<double>(sample.source)),
                        std::max(most.y(), static_cast<double>(sample.result))};
            }
            const QPointF tick(tickFor(most.x()), tickFor(most.y()));
            const QPoint ticks(qCeil(most.x() / tick.x()), qCeil(most.y() / tick.y()));
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setFont(boardFont(15, QFont::Normal));
            for (int index = 0; index <= ticks.y(); ++index) {
                const double y = plot.bottom() - plot.height() * index / ticks.y();
                painter.setPen(index == 0 ? style.theme.muted : style.theme.border);
                painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
                painter.setPen(style.theme.muted);
                painter.drawText(QRectF(0, y - 10, plot.left() - 10, 20),
                                 Qt::AlignRight | Qt::AlignVCenter,
                                 QLocale().toString(index * tick.y(), 'f', 0));
            }
            for (int index = 0; index <= ticks.x(); ++index) {
                painter.drawText(QRectF(plot.left() + plot.width() * index / ticks.x() - 30,
                                        plot.bottom() + 6, 60, 20),
                                 Qt::AlignCenter, QLocale().toString(index * tick.x(), 'f', 0));
            }
            painter.setFont(boardFont(16));
            painter.setPen(style.theme.text);
            painter.drawText(
                QRectF(20, 8, 680, 24), Qt::AlignLeft,
                translated(
                    msg("export", "Size of the board: its cells, pieces, or nodes and edges")));
            painter.drawText(
                QRectF(plot.left(), plot.bottom() + 32, plot.width(), 24), Qt::AlignCenter,
                translated(
                    msg("export",
                        "Size of the formula in literals, or of the graph in nodes and edges")));
            painter.setPen(Qt::NoPen);
            painter.setBrush(style.theme.accent);
            for (const SizeSample& sample : samples) {
                const double across = static_cast<double>(sample.source) / (tick.x() * ticks.x());
                const double up = static_cast<double>(sample.result) / (tick.y() * ticks.y());
                painter.drawEllipse(
                    plot.bottomLeft() + QPointF(across * plot.width(), -up * plot.height()), 6, 6);
            }
        }};
}

Picture pictureOfStrategy(const Explanation& explanation) {
    constexpr double indent = 30;
    constexpr double margin = 16;
    constexpr double widest = 760;

    struct Row {
        QRectF place;
        QString text;
        /// Where the line that it branches from ends.
        std::optional<double> stemTop;
    };

    std::vector<Row> rows;
    std::map<int, double> bottoms;
    QRectF all(0, 0, 1, 1);
    for (const ExplanationLine& line : explanation.lines) {
        const QString text = translated(line.labelled());
        const QRectF room(line.depth * indent, all.bottom() + 6, widest - line.depth * indent, 0);
        rows.push_back({QFontMetricsF(boardFont(16))
                            .boundingRect(room, Qt::TextWordWrap, text)
                            .adjusted(0, 0, 2, 0),
                        text,
                        line.depth > 0 ? std::optional(bottoms[line.depth - 1]) : std::nullopt});
        all |= rows.back().place;
        bottoms[line.depth] = all.bottom();
    }
    return {all.size() + QSizeF(2 * margin, 2 * margin),
            [rows](QPainter& painter, const PictureStyle& style) {
                painter.translate(margin, margin);
                for (const Row& row : rows) {
                    const QPointF start = row.place.topLeft() + QPointF(-6, 10);
                    const double stem = start.x() - indent + 14;
                    painter.setPen(QPen(style.theme.muted, 1.2));
                    if (row.stemTop) {
                        painter.drawPolyline(
                            QPolygonF({{stem, *row.stemTop}, {stem, start.y()}, start}));
                    }
                    painter.setPen(style.theme.text);
                    painter.setFont(
                        boardFont(16, &row == &rows.front() ? QFont::DemiBold : QFont::Normal));
                    painter.drawText(row.place, Qt::TextWordWrap | Qt::TextDontClip, row.text);
                }
            }};
}

}  // namespace gadgetry
