#include "widgets/formula/formula_view.hpp"

#include <algorithm>

#include <QMouseEvent>
#include <QScrollArea>
#include <QStyle>

namespace gadgetry {
namespace {

constexpr int sideMargin = 12;
constexpr int smallestPixels = 15;

}  // namespace

FormulaView::FormulaView(int largestPixels, Qt::Alignment alignment)
    : largestPixels_(largestPixels), alignment_(alignment) {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    setAccessibleName(tr("Formula"));
}

FormulaLayout FormulaView::layoutFor(int width) const {
    if (!formula_ || boardPalette() == nullptr) {
        return {};
    }
    const double room = std::max(40, width - 2 * sideMargin);
    const bool roomy = alignment_.testFlag(Qt::AlignHCenter);
    FormulaLayout layout(*formula_, *boardPalette(), largestPixels_, room);
    const double lines = std::round(layout.size().height() / (1.9 * largestPixels_));
    if (lines <= (roomy ? 3 : 1)) {
        return layout;
    }
    const double shrink = roomy ? std::sqrt(3 / lines) : 0.75;
    return {*formula_, *boardPalette(),
            std::max(smallestPixels, static_cast<int>(largestPixels_ * shrink)), room};
}

/// A scroll area asks in mid-resize, and never ends if one width gets two answers. So this must not
/// go by `layout_`, which is then still that of the old width.
int FormulaView::heightForWidth(int width) const {
    const auto [height, isNew] = heights_.try_emplace(width);
    if (isNew) {
        height->second = qCeil(std::max(layoutFor(width).size().height(), 1.9 * largestPixels_));
    }
    return height->second;
}

void FormulaView::refresh() {
    const std::shared_ptr<const Formula> shown = board() == nullptr ? nullptr : board()->formula();
    if (shown != formula_) {
        formula_ = shown;
        heights_.clear();
        layout_ = layoutFor(width());
        updateGeometry();
    }
    update();
}

QPointF FormulaView::origin() const {
    return QStyle::alignedRect(Qt::LeftToRight, alignment_, layout_.size().toSize(),
                               rect().adjusted(sideMargin, 0, -sideMargin, 0))
        .topLeft();
}

void FormulaView::reveal(ElementId element) {
    for (QWidget* ancestor = parentWidget(); ancestor != nullptr;
         ancestor = ancestor->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(ancestor)) {
            const QPoint point = mapTo(area->widget(), placeOf(element).center().toPoint());
            area->ensureVisible(point.x(), point.y(), 0, largestPixels_);
            return;
        }
    }
}

void FormulaView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    if (!formula_ || board() == nullptr || board()->formula() != formula_) {
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(sideMargin, 0, 0, 0), Qt::AlignVCenter,
                         tr("Comes in a later step"));
        return;
    }
    painter.translate(origin());
    layout_.paint(painter, *board(), overlay(), theme(),
                  QRectF(event->rect()).translated(-origin()));
}

void FormulaView::resizeEvent(QResizeEvent* /*event*/) {
    layout_ = layoutFor(width());
}

void FormulaView::mouseMoveEvent(QMouseEvent* event) {
    hover(elementAt(event->position()));
}

void FormulaView::mousePressEvent(QMouseEvent* event) {
    const std::optional<ElementId> element = elementAt(event->position());
    if (!element || event->button() != Qt::LeftButton) {
        return;
    }
    // While a clause is to be picked, its literals stand for it.
    const ElementId clause = ElementId::clause(element->index);
    const bool meansClause = element->kind == ElementKind::Literal &&
                             std::ranges::count(overlay().targets, clause, &Target::element) > 0;
    emit clicked(meansClause ? clause : *element);
}

}  // namespace gadgetry
