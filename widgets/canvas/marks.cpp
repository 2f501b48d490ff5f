#include "widgets/canvas/marks.hpp"

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

QColor colourOf(MoveMark mark, const Theme& theme) {
    switch (mark) {
        case MoveMark::Won:
            return theme.good;
        case MoveMark::Lost:
            return theme.bad;
        case MoveMark::Drawn:
            return theme.warning;
        case MoveMark::Open:
            return theme.muted;
        case MoveMark::Legal:
            break;
    }
    return theme.accent;
}

QString nameOf(MoveMark mark) {
    switch (mark) {
        case MoveMark::Won:
            return translated(msg("marks", "wins"));
        case MoveMark::Lost:
            return translated(msg("marks", "loses"));
        case MoveMark::Drawn:
            return translated(msg("marks", "draws"));
        case MoveMark::Open:
            return translated(msg("marks", "open"));
        case MoveMark::Legal:
            break;
    }
    return {};
}

void paintMark(QPainter& painter, MoveMark mark, const QRectF& box, const Theme& theme) {
    if (mark == MoveMark::Legal) {
        return;
    }
    painter.save();
    painter.translate(box.center());
    painter.scale(box.width() / 20, box.height() / 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(mark, theme));
    painter.drawEllipse(QPointF(), 10, 10);
    painter.setPen(QPen(theme.panel, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (mark == MoveMark::Won) {
        painter.drawPolyline(QPolygonF({{-4.5, 0.5}, {-1.5, 3.8}, {4.5, -3.5}}));
    } else if (mark == MoveMark::Lost) {
        painter.drawLines(QList<QLineF>{{-3.8, -3.8, 3.8, 3.8}, {-3.8, 3.8, 3.8, -3.8}});
    } else if (mark == MoveMark::Drawn) {
        painter.drawLines(QList<QLineF>{{-4, -2.5, 4, -2.5}, {-4, 2.5, 4, 2.5}});
    } else {
        painter.drawPoints(QPolygonF({{-4.5, 0}, {0, 0}, {4.5, 0}}));
    }
    painter.restore();
}

QIcon iconOf(MoveMark mark) {
    if (mark == MoveMark::Legal) {
        return {};
    }
    return paintedIcon([mark](QPainter& painter, const QRectF& box, QIcon::Mode) {
        paintMark(painter, mark, box, theme());
    });
}

MoveMark markFor(Outcome outcome, Side mover) {
    if (outcome == Outcome::Open) {
        return MoveMark::Open;
    }
    if (outcome == Outcome::Draw) {
        return MoveMark::Drawn;
    }
    return outcome == winFor(mover) ? MoveMark::Won : MoveMark::Lost;
}

}  // namespace gadgetry
