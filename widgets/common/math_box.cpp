#include "widgets/common/math_box.hpp"

#include <algorithm>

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

bool isOperator(const MathNode& math) {
    return math.kind == MathNode::Kind::Binary || math.kind == MathNode::Kind::Relation;
}

MathBox typesetLabel(const QString& text, const QFont& font) {
    const int pixels = font.pixelSize();
    MathBox whole;
    for (const LabelPiece& piece : piecesOfLabel(text)) {
        const MathBox part = piece.isMath
                                 ? typesetMath(readMath(piece.text), pixels)
                                 : MathBox{QFontMetricsF(font).horizontalAdvance(piece.text),
                                           0.76 * pixels,
                                           0.2 * pixels,
                                           {{{}, piece.text, font}}};
        placeIn(whole, part, {whole.width, 0});
    }
    return whole;
}

void paintMath(QPainter& painter, const MathBox& box, QPointF origin) {
    constexpr double rulesPerHeight = 16;
    int pixels = leastTextPixels;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const MathBox::Run& run : box.runs) {
        pixels = std::max(pixels, run.font.pixelSize());
        painter.setFont(run.font);
        painter.drawText(origin + run.origin, run.text);
    }
    painter.setPen(
        QPen(painter.pen().color(), pixels / rulesPerHeight, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF& rule : box.rules) {
        painter.drawLine(rule.translated(origin));
    }
    painter.restore();
}

void paintMathCentred(QPainter& painter, const MathBox& box, QPointF centre) {
    paintMath(painter, box, centre + QPointF(-box.width, box.ascent - box.descent) / 2);
}

}  // namespace gadgetry
