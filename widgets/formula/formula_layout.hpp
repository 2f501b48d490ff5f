#pragma once

#include <optional>
#include <vector>

#include <QPainter>

#include "core/board/typeset.hpp"
#include "widgets/canvas/overlay.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

/// A formula set in lines of a given width, for the screen and for export.
class FormulaLayout {
public:
    FormulaLayout() = default;
    FormulaLayout(const Formula& formula, const Palette& palette, int fontPixels, double width);

    QSizeF size() const { return size_; }

    std::optional<ElementId> elementAt(QPointF point) const;
    /// Where the element first appears.
    QRectF rectOf(ElementId element) const;

    /// `board` has the formula, and gives the assignment and the picks.
    void paint(QPainter& painter, const Board& board, const Overlay& overlay, const Theme& theme,
               const QRectF& visible) const;

private:
    struct Box {
        Glyph glyph;
        QString symbol;
        QString name;
        QString subscript;
        QRectF rect;
    };

    QFont fontOf(double share, bool italic) const;
    void breakLines(double width);
    void paintBackdrops(QPainter& painter, const Board& board, const Overlay& overlay,
                        const Theme& theme) const;
    void paintGlyph(QPainter& painter, const Box& box, const Assignment& values,
                    const Theme& theme) const;
    /// One rectangle for each stretch of glyphs that `belongs` accepts.
    template <class Belongs>
    std::vector<QRectF> spansOf(const Belongs& belongs) const;
    std::vector<QRectF> spansOf(ElementId element) const;

    std::vector<Box> boxes_;
    int fontPixels_ = 0;
    /// Of a DNF.
    Cnf negatedTerms_;
    QSizeF size_;
};

}  // namespace gadgetry
