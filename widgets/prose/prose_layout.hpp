#pragma once

#include <QPainter>

#include "widgets/common/theme.hpp"
#include "widgets/prose/prose.hpp"

namespace gadgetry {

/// Prose set in lines, for the screen and for paper.
class ProseLayout {
public:
    /// The lines are as wide as the room. Its height only limits each picture.
    ProseLayout(const Prose& prose, int pixels, QSizeF room, const Theme& theme,
                Qt::Alignment alignment = Qt::AlignLeft);

    double height() const { return document_->size().height(); }

    /// The lowest place between two lines that is not below `limit`. The whole height if it fits.
    double cutAbove(double limit) const;
    /// Empty if there is no link.
    QString linkAt(QPointF point) const;

    /// The stretch between two heights, with its top at `corner`.
    void paint(QPainter& painter, QPointF corner, double from, double to) const;

    void paint(QPainter& painter, QPointF corner) const { paint(painter, corner, 0, height()); }

private:
    std::unique_ptr<QTextDocument> document_;
    QColor colour_;
};

}  // namespace gadgetry
