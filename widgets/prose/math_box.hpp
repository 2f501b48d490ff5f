#pragma once

#include <QAbstractTextDocumentLayout>
#include <QPainter>

#include "widgets/prose/math.hpp"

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

MathBox typesetMath(const MathNode& math, int pixels);

/// Lets a text document hold mathematics among its words.
class MathObjects final : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// The document owns it.
    MathObjects(QTextDocument& document, QColor colour);

    /// A line can break after each of the row's relations and binary operators.
    void insert(QTextCursor& cursor, const MathNode& row);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& place, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    void insertWhole(QTextCursor& cursor, const MathNode& math);

    QFont font_;
    QColor colour_;
    /// The ascent of each is all the height that it asks for.
    std::vector<MathBox> boxes_;
};

}  // namespace gadgetry
