#pragma once

#include <map>
#include <memory>

#include "widgets/canvas/board_view.hpp"
#include "widgets/formula/formula_layout.hpp"

namespace gadgetry {

/// A typeset formula. Its height follows from its width, so put it in a scroll area.
class FormulaView : public BoardView {
    Q_OBJECT

public:
    /// The type is as large as fits in a few lines, up to `largestPixels`.
    explicit FormulaView(int largestPixels,
                         Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

    void refresh() override;

    QRectF placeOf(ElementId element) const override {
        return layout_.rectOf(element).translated(origin());
    }

    void reveal(ElementId element) override;

    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override;

protected:
    std::optional<ElementId> elementAt(QPointF position) const override {
        return layout_.elementAt(position - origin());
    }

    void boardReplaced() override {}

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    FormulaLayout layoutFor(int width) const;
    QPointF origin() const;

    int largestPixels_;
    Qt::Alignment alignment_;
    std::shared_ptr<const Formula> formula_;
    FormulaLayout layout_;
    /// By width.
    mutable std::map<int, int> heights_;
};

}  // namespace gadgetry
