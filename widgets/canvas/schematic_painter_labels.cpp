#include "widgets/canvas/schematic_painter.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

/// In its box if it fits, with the detail under it if that fits too.
void SchematicPainter::labelClosedPart(const Shape& part, bool withDetail) {
    constexpr int largest = 22;
    const Polygon& outline = part.outline.front();
    const QRectF bounds = inScene(part.bounds);
    QRectF box(0, 0, (outline[1].x - outline[0].x) * scales_.unit, bounds.height());
    box.moveCenter(bounds.center());
    const QSizeF room = box.size() * context_.scale - QSizeF(4, 2);
    const QColor colour =
        isBuilt(part.step) ? context_.theme.tint(part.tint) : context_.theme.muted;
    Label name{QString::fromStdString(part.name.label), Label::Rank::Part, Label::Style::Plain,
               part.tint == Tint() && isBuilt(part.step) ? context_.theme.text : colour,
               part.name.isHelper ? 15 : largest};
    Label detail{withDetail ? translated(part.name.detail) : QString(), Label::Rank::Detail,
                 Label::Style::Plain, context_.theme.muted, 13};
    const auto fits = [&](QSizeF size) {
        return size.width() <= room.width() && size.height() <= room.height();
    };
    while (name.pixels > 14 && !fits(labels_.sizeOf(name))) {
        name.pixels -= 2;
    }
    if (isCramped()) {
        name.pixels = leastTextPixels;
        name.anchors = {box};
        if (labels_.sizeOf(name).width() <= room.width() + 8) {
            labels_.add(std::move(name));
        }
        return;
    }
    const QSizeF nameSize = labels_.sizeOf(name);
    const QSizeF detailSize = labels_.sizeOf(detail);
    const bool isDetailInside =
        !detail.text.isEmpty() && fits(nameSize) &&
        fits({detailSize.width(), nameSize.height() + detailSize.height() + 2});
    const auto pointBelowCentre = [&](double pixels) {
        return QRectF(box.center() + QPointF(0, pixels / context_.scale), QSizeF(0, 0));
    };
    if (isDetailInside) {
        name.anchors << pointBelowCentre(-detailSize.height() / 2 - 0.5);
        detail.anchors << pointBelowCentre(nameSize.height() / 2 + 0.5);
    } else {
        detail.style = Label::Style::Caption;
        detail.anchors << (box |
                           (pointBelowCentre(0) + QMarginsF(16, 11, 16, 11) / context_.scale));
        detail.sides = {Label::Side::Right, Label::Side::Below, Label::Side::Above,
                        Label::Side::Left};
        // The parts of a Hive stand in a row, where a caption between two could be either's.
        if (context_.board.kind() == BoardKind::Hex && !schematic_->subject) {
            detail.sides = {Label::Side::Above, Label::Side::Below, Label::Side::Right};
        }
    }
    if (!fits(nameSize)) {
        name.style = Label::Style::Tag;
        name.colour = colour;
        // Where room is short, it goes to what the source has too.
        if (part.name.isHelper) {
            name.rank = Label::Rank::Detail;
            detail.text.clear();
        }
    }
    name.anchors << box;
    name.sides = {Label::Side::On, Label::Side::Above, Label::Side::Below, Label::Side::Left,
                  Label::Side::Right};
    // No other label may lie on the part.
    name.isInscribed = detail.isInscribed = true;
    labels_.avoidPiece(box - QMarginsF(1, 1, 1, 1) / context_.scale);
    if (!name.text.isEmpty()) {
        labels_.add(std::move(name));
    }
    if (!detail.text.isEmpty()) {
        labels_.add(std::move(detail));
    }
}

/// On its outline. Of a shape that is larger than the view, on the part that is in view.
void SchematicPainter::labelOpenShape(const Shape& shape, Label::Rank rank) {
    const double inset = 14 / context_.scale;
    const QRectF box = inScene(shape.bounds) & (context_.visible - QMarginsF(0, inset, 0, inset));
    const bool isPart = rank == Label::Rank::Part;
    Label label{QString::fromStdString(shape.name.label), rank,
                isPart ? Label::Style::Tag : Label::Style::Caption, context_.theme.tint(shape.tint),
                textPixels(isPart ? 15 : 12, isPart ? 14 : 0, context_)};
    if (label.text.isEmpty() || box.isEmpty() || hidesPieces() || context_.omitted.badges ||
        box.width() * context_.scale < labels_.sizeOf(label).width() / 2) {
        return;
    }
    const double lift = 5 / context_.scale;
    for (const double share : {0.5, 0.25, 0.75}) {
        for (const double y :
             {box.top(), box.top() - lift, box.top() - 2 * lift, box.bottom() + lift}) {
            label.anchors << QRectF(box.left() + share * box.width(), y, 0, 0);
        }
    }
    labels_.add(std::move(label));
}

}  // namespace gadgetry
