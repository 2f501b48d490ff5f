#include "widgets/prose/math_objects.hpp"

#include <algorithm>

#include <QTextBlock>
#include <QTextCursor>

namespace gadgetry {

MathObjects::MathObjects(QTextDocument& document, QColor colour)
    : QObject(&document), font_(document.defaultFont()), colour_(colour) {
    document.documentLayout()->registerHandler(QTextFormat::UserObject, this);
}

void MathObjects::insert(QTextCursor& cursor, const MathNode& row) {
    MathNode part;
    for (const MathNode& child : row.children) {
        part.children.push_back(child);
        if (&child == &row.children.back() || (isOperator(child) && part.children.size() > 1)) {
            insertWhole(cursor, std::exchange(part, {}));
        }
    }
}

/// An object normally stands on the baseline, so one that reaches far below it asks for room both
/// ways.
void MathObjects::insertWhole(QTextCursor& cursor, const MathNode& math) {
    MathBox box = typesetMath(math, font_.pixelSize());
    QTextCharFormat format;
    if (box.descent > 1.6 * QFontMetricsF(font_).descent()) {
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        box.ascent += box.descent + 0.3 * font_.pixelSize();
    }
    format.setFont(font_);
    format.setObjectType(QTextFormat::UserObject);
    format.setProperty(QTextFormat::UserProperty, static_cast<int>(boxes_.size()));
    boxes_.push_back(std::move(box));
    cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
}

QSizeF MathObjects::intrinsicSize(QTextDocument* /*document*/, int /*position*/,
                                  const QTextFormat& format) {
    const MathBox& box = boxes_[format.intProperty(QTextFormat::UserProperty)];
    return {box.width, box.ascent};
}

void MathObjects::drawObject(QPainter* painter, const QRectF& place, QTextDocument* document,
                             int position, const QTextFormat& format) {
    const MathBox& box = boxes_[format.intProperty(QTextFormat::UserProperty)];
    const QTextBlock block = document->findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    painter->save();
    painter->translate(place.left(), document->documentLayout()->blockBoundingRect(block).top() +
                                         line.y() + line.ascent());
    painter->setPen(colour_);
    paintMath(*painter, box, {});
    painter->restore();
}

}  // namespace gadgetry
