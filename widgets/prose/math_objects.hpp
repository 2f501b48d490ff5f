#pragma once

#include <QTextObjectInterface>

#include "widgets/common/math_box.hpp"

namespace gadgetry {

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
