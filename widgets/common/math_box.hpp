#pragma once

#include <QPainter>

#include "widgets/common/math.hpp"

namespace gadgetry {

/// Typeset mathematics. Its origin is the left end of its baseline.
struct MathBox {
    struct Run {
        QPointF origin;
        QString text;
        QFont font;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Run> runs = {};
    std::vector<QLineF> rules = {};
};

/// A relation or a binary operator.
bool isOperator(const MathNode& math);

MathBox typesetMath(const MathNode& math, int pixels);

/// A label's words in that font, with its mathematics among them.
MathBox typesetLabel(const QString& text, const QFont& font);

/// With the painter's pen.
void paintMath(QPainter& painter, const MathBox& box, QPointF origin);
void paintMathCentred(QPainter& painter, const MathBox& box, QPointF centre);

}  // namespace gadgetry
