#include "widgets/canvas/label_placer.hpp"

#include <algorithm>

#include <QtMath>

#include "widgets/common/art.hpp"
#include "widgets/common/editable_figure.hpp"

namespace gadgetry {
namespace {

constexpr double indexSquare = 48;

QRect squaresUnder(const QRectF& box) {
    const auto squareOf = [](QPointF point) {
        return QPoint(qFloor(point.x() / indexSquare), qFloor(point.y() / indexSquare));
    };
    return {squareOf(box.topLeft()), squareOf(box.bottomRight())};
}

qint64 keyOfSquare(int x, int y) {
    constexpr qint64 rowLength = qint64{1} << 32;
    return y * rowLength + x;
}

/// Where the middle of a label of that size could be.
QList<QPointF> placesAt(const QRectF& anchor, Label::Side side, QSizeF size) {
    const QPointF centre = anchor.center();
    const QPointF across((anchor.width() + size.width()) / 2 + 1, 0);
    const QPointF down(0, (anchor.height() + size.height()) / 2 + 1);
    const QPointF nudge(3, 0);
    switch (side) {
        case Label::Side::On:
            return {centre};
        case Label::Side::Below:
            return {centre + down, centre + down - nudge, centre + down + nudge,
                    centre + down + 2 * nudge};
        case Label::Side::Above:
            return {centre - down};
        case Label::Side::Right:
            return {centre + across};
        case Label::Side::Left:
            return {centre - across};
        case Label::Side::Corners:
            return {centre + across - down, centre - across - down, centre + across + down,
                    centre - across + down};
        case Label::Side::Farther:
            break;
    }
    constexpr int directions = 12;
    QList<QPointF> places;
    for (const double reach : {12.0, 26.0, 44.0, 70.0, 105.0}) {
        for (int turn = 0; turn < directions; ++turn) {
            const QPointF unit = QLineF::fromPolar(1, 360.0 * turn / directions).p2();
            places << centre +
                          QPointF(unit.x() * (across.x() + reach), unit.y() * (down.y() + reach));
        }
    }
    return places;
}

/// From the edge of what it names.
void paintLeader(QPainter& painter, const QRectF& anchor, QPointF label, const QColor& colour) {
    QLineF line(label, anchor.center());
    line.setLength(line.length() - std::min(anchor.width(), anchor.height()) / 2);
    painter.setPen(QPen(colour, 1.5));
    painter.drawLine(line);
}

}  // namespace

void LabelPlacer::BoxIndex::add(const QRectF& box) {
    const QRect squares = squaresUnder(box);
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        for (int x = squares.left(); x <= squares.right(); ++x) {
            squares_[keyOfSquare(x, y)].push_back(box);
        }
    }
}

bool LabelPlacer::BoxIndex::meets(const QRectF& box) const {
    const QRect squares = squaresUnder(box);
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        for (int x = squares.left(); x <= squares.right(); ++x) {
            const auto square = squares_.find(keyOfSquare(x, y));
            if (square != squares_.end() &&
                std::ranges::any_of(square->second,
                                    [&](const QRectF& other) { return other.intersects(box); })) {
                return true;
            }
        }
    }
    return false;
}

void LabelPlacer::begin(const QRectF& view, double scale) {
    constexpr std::size_t mostShapesKept = 20'000;
    scale_ = scale;
    view_ = inPixels(view);
    labels_.clear();
    pieces_.clear();
    reserved_.clear();
    if (shapes_.size() > mostShapesKept) {
        shapes_.clear();
    }
}

void LabelPlacer::keepWithin(const QRectF& box) {
    std::erase_if(labels_, [&](const Label& label) {
        return !label.anchors.empty() && !box.contains(label.anchors.front().center());
    });
}

const LabelPlacer::Shaped& LabelPlacer::shaped(const Label& label) {
    // Large sizes go in steps, so that a zoom does not shape every label in every frame.
    const int wanted = std::max(leastTextPixels, label.pixels);
    const int pixels = wanted > 18 ? wanted - wanted % 2 : wanted;
    const bool isBold = label.style == Label::Style::Tag;
    const auto [entry, added] = shapes_.try_emplace({label.text, pixels, isBold});
    if (added) {
        Shaped& shape = entry->second;
        shape.font = boardFont(pixels, isBold ? QFont::Bold : QFont::DemiBold);
        shape.text.setTextFormat(Qt::PlainText);
        shape.text.setText(label.text);
        shape.text.prepare({}, shape.font);
        if (hasMath(label.text)) {
            shape.math = typesetLabel(label.text, shape.font);
        }
    }
    return entry->second;
}

QSizeF LabelPlacer::sizeOf(const Label& label) {
    const Shaped& shape = shaped(label);
    const double pixels = shape.font.pixelSize();
    const double width = shape.math ? shape.math->width : shape.text.size().width();
    const double extra =
        shape.math ? std::max(0.0, shape.math->ascent + shape.math->descent - pixels) : 0;
    switch (label.style) {
        case Label::Style::Tag:
            return {std::max(1.4 * pixels, width + 0.8 * pixels), 1.4 * pixels + extra};
        case Label::Style::Caption:
            return {width + 0.4 * pixels, 1.25 * pixels + extra};
        case Label::Style::Plain:
            break;
    }
    return {width + 2, 1.15 * pixels + extra};
}

void LabelPlacer::paintAt(QPainter& painter, const Label& label, const QRectF& box,
                          const Theme& theme) {
    const bool isTag = label.style == Label::Style::Tag;
    const bool isPlain = label.style == Label::Style::Plain;
    const Shaped& shape = shaped(label);
    const QColor ink = isTag ? theme.onAccent : label.colour;
    const QColor patch = isTag ? label.colour : faded(theme.panel, 0.92);
    const double rounding = isPlain ? 0 : box.height() * (isTag ? 0.5 : 0.3);
    if (EditableFigure* figure = EditableFigure::behind(painter)) {
        figure->nameStyle(isTag ? "badge" : "caption");
        if (figure->addText({label.text, box, shape.font, ink, isPlain ? label.backing : patch,
                             rounding, inPixels(label.anchors.front()).center()})) {
            return;
        }
    }
    if (!isPlain) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(patch);
        painter.drawRoundedRect(box, rounding, rounding);
    } else if (label.backing.isValid()) {
        painter.fillRect(box.toRect(), label.backing);
    }
    painter.setFont(shape.font);
    painter.setPen(ink);
    if (shape.math) {
        paintMathCentred(painter, *shape.math, box.center());
    } else {
        painter.drawStaticText(box.center() - QRectF({}, shape.text.size()).center(), shape.text);
    }
}

void LabelPlacer::paint(QPainter& painter, const Theme& theme) {
    if (labels_.empty()) {
        return;
    }
    BoxIndex pieces;
    BoxIndex taken;
    for (const QRectF& box : pieces_) {
        pieces.add(box & view_);
    }
    for (const QRectF& box : reserved_) {
        taken.add(box & view_);
    }
    const auto place = [&](const Label& label) {
        const QSizeF size = sizeOf(label);
        for (const Label::Side side : label.sides) {
            for (const QRectF& anchor : label.anchors) {
                for (const QPointF centre : placesAt(inPixels(anchor), side, size)) {
                    const QRectF box(centre - QRectF({}, size).center(), size);
                    const bool isOnItsPiece = label.isInscribed && side == Label::Side::On;
                    if (!view_.contains(box) || taken.meets(box) ||
                        (!isOnItsPiece && pieces.meets(box))) {
                        continue;
                    }
                    if (side == Label::Side::Farther) {
                        paintLeader(painter, inPixels(anchor), centre, label.colour);
                    }
                    taken.add(box);
                    paintAt(painter, label, box, theme);
                    return;
                }
            }
        }
    };
    painter.save();
    painter.scale(1 / scale_, 1 / scale_);
    painter.setRenderHint(QPainter::Antialiasing);
    std::ranges::stable_sort(labels_, {}, &Label::rank);
    std::ranges::for_each(labels_, place);
    painter.restore();
}

}  // namespace gadgetry
