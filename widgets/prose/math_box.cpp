#include "widgets/prose/math_box.hpp"

#include <algorithm>

#include <QTextBlock>
#include <QTextCursor>

#include "widgets/common/art.hpp"

namespace gadgetry {
namespace {

void placeIn(MathBox& whole, const MathBox& part, QPointF origin) {
    for (MathBox::Run run : part.runs) {
        run.origin += origin;
        whole.runs.push_back(std::move(run));
    }
    for (const QLineF& rule : part.rules) {
        whole.rules.push_back(rule.translated(origin));
    }
    whole.width = std::max(whole.width, origin.x() + part.width);
    whole.ascent = std::max(whole.ascent, part.ascent - origin.y());
    whole.descent = std::max(whole.descent, part.descent + origin.y());
}

/// The room on each side is a share of the type's size.
MathBox boxOfSymbol(const MathNode& math, int pixels, double before, double after) {
    QFont font = boardFont(pixels, QFont::Normal);
    font.setItalic(math.kind == MathNode::Kind::Letter);
    font.setUnderline(math.kind == MathNode::Kind::Unknown);
    return {QFontMetricsF(font).horizontalAdvance(math.text) + (before + after) * pixels,
            0.76 * pixels,
            0.2 * pixels,
            {{{before * pixels, 0}, math.text, font}}};
}

int smallerThan(int pixels) {
    return std::min(pixels, std::max(leastTextPixels, qRound(0.72 * pixels)));
}

MathBox boxOfScripts(const MathNode& math, int pixels) {
    const MathBox base = typesetMath(math.children[0], pixels);
    const MathBox below = typesetMath(math.children[1], smallerThan(pixels));
    const MathBox above = typesetMath(math.children[2], smallerThan(pixels));
    const double apart = below.width > 0 && above.width > 0 ? 0.12 * pixels : 0;
    MathBox box = base;
    if (below.width > 0) {
        placeIn(box, below, {base.width, 0.16 * pixels + apart});
    }
    if (above.width > 0) {
        placeIn(box, above, {base.width, std::min(0.0, 0.38 * pixels - base.ascent) - apart});
    }
    return box;
}

MathBox boxOfFraction(const MathNode& math, int pixels) {
    const MathBox above = typesetMath(math.children[0], smallerThan(pixels));
    const MathBox below = typesetMath(math.children[1], smallerThan(pixels));
    const double axis = -0.3 * pixels;
    const double gap = 0.1 * pixels;
    MathBox box{std::max(above.width, below.width) + 4 * gap};
    placeIn(box, above, {(box.width - above.width) / 2, axis - gap - above.descent});
    placeIn(box, below, {(box.width - below.width) / 2, axis + gap + below.ascent});
    box.rules.emplace_back(gap, axis, box.width - gap, axis);
    return box;
}

/// Under a line, which for a root begins with a hook.
MathBox boxUnderLine(const MathNode& math, int pixels) {
    const MathBox inner = typesetMath(math.children[0], pixels);
    const double hook = math.kind == MathNode::Kind::Root ? 0.6 * pixels : 0;
    const double top = -inner.ascent - 0.08 * pixels;
    MathBox box{0, -top + 0.06 * pixels};
    placeIn(box, inner, {hook, 0});
    box.rules.emplace_back(0.9 * hook, top, box.width, top);
    if (hook > 0) {
        const QPointF foot(0.45 * hook, inner.descent / 2);
        box.rules.emplace_back(QPointF(0.1 * hook, -0.3 * pixels), foot);
        box.rules.emplace_back(foot, QPointF(0.9 * hook, top));
    }
    return box;
}

bool isOperator(const MathNode& math) {
    return math.kind == MathNode::Kind::Binary || math.kind == MathNode::Kind::Relation;
}

MathBox boxOfRow(const MathNode& math, int pixels) {
    MathBox box;
    // With nothing before it, a minus is a sign.
    bool expectsOperand = true;
    for (const MathNode& child : math.children) {
        const bool isSign = expectsOperand && child.kind == MathNode::Kind::Binary;
        placeIn(box, isSign ? boxOfSymbol(child, pixels, 0, 0) : typesetMath(child, pixels),
                {box.width, 0});
        expectsOperand = isOperator(child) || child.text == "(";
    }
    return box;
}

}  // namespace

MathBox typesetMath(const MathNode& math, int pixels) {
    switch (math.kind) {
        case MathNode::Kind::Row:
            return boxOfRow(math, pixels);
        case MathNode::Kind::Letter:
            return boxOfSymbol(math, pixels, 0, 0.05);
        case MathNode::Kind::Binary:
            return boxOfSymbol(math, pixels, 0.2, 0.2);
        case MathNode::Kind::Relation:
            return boxOfSymbol(math, pixels, 0.27, 0.27);
        case MathNode::Kind::Punctuation:
            return boxOfSymbol(math, pixels, 0, 0.17);
        case MathNode::Kind::Scripts:
            return boxOfScripts(math, pixels);
        case MathNode::Kind::Fraction:
            return boxOfFraction(math, pixels);
        case MathNode::Kind::Root:
        case MathNode::Kind::Overline:
            return boxUnderLine(math, pixels);
        case MathNode::Kind::Upright:
        case MathNode::Kind::Unknown:
            break;
    }
    return boxOfSymbol(math, pixels, 0, 0);
}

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
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colour_, font_.pixelSize() / 16.0, Qt::SolidLine, Qt::RoundCap));
    for (const MathBox::Run& run : box.runs) {
        painter->setFont(run.font);
        painter->drawText(run.origin, run.text);
    }
    for (const QLineF& rule : box.rules) {
        painter->drawLine(rule);
    }
    painter->restore();
}

}  // namespace gadgetry
