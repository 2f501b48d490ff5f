#include "widgets/play/move_tree_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "widgets/common/text.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {
namespace {

constexpr int rowHeight = 28;
constexpr int gutter = 40;
constexpr int narrowestColumn = 60;
/// Two of these fit the side panel as it opens.
constexpr int widestColumn = 84;

}  // namespace

MoveTreeView::MoveTreeView(PlaySession& session) : session_(session) {
    setObjectName("moveTree");
    setAccessibleName(tr("Moves played"));
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(3 * rowHeight);
    verticalScrollBar()->setSingleStep(rowHeight);
    connect(&session, &PlaySession::moved, this, &MoveTreeView::catchUp);
    connect(&session, &PlaySession::ended, this, [this] {
        columns_.clear();
        rows_.clear();
        columnCount_ = 0;
        columnWidth_ = 0;
        viewport()->update();
    });
}

/// A tree only grows, so only its new nodes need a place.
void MoveTreeView::catchUp() {
    const MoveTree& tree = session_.tree();
    for (MoveNode node(countOf(columns_)); node.value < tree.size(); ++node.value) {
        const MoveTree::Entry& entry = tree[node];
        const bool continues = node != MoveNode() && tree[entry.parent].children.front() == node;
        columns_.push_back(continues ? columns_[entry.parent.value] : columnCount_++);
        rows_.resize(std::max(countOf(rows_), entry.depth + 1));
        rows_[entry.depth].push_back(node);
    }
    const int wanted = fontMetrics().horizontalAdvance(session_.labelOf(tree.current())) + 22;
    columnWidth_ = std::clamp(
        std::max(columnWidth_, wanted), narrowestColumn,
        std::max(widestColumn, (viewport()->width() - gutter) / std::max(1, columnCount_)));
    verticalScrollBar()->setRange(0, countOf(rows_) * rowHeight - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    horizontalScrollBar()->setRange(0, gutter + columnCount_ * columnWidth_ - viewport()->width());

    const QRect current = placeOf(tree.current());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, current.top() - 3) +
                                  std::max(0, current.bottom() + 4 - viewport()->height()));
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                    std::min(0, current.left() - gutter) +
                                    std::max(0, current.right() + 4 - viewport()->width()));
    viewport()->update();
}

QRect MoveTreeView::placeOf(MoveNode node) const {
    return {gutter + columns_[node.value] * columnWidth_ - horizontalScrollBar()->value(),
            session_.tree()[node].depth * rowHeight + 3 - verticalScrollBar()->value(),
            columnWidth_ - 6, rowHeight - 6};
}

void MoveTreeView::paintNode(QPainter& painter, MoveNode node) const {
    const QRect box = placeOf(node);
    const bool current = node == session_.tree().current();
    if (node != MoveNode()) {
        const QRect parent = placeOf(session_.tree()[node].parent);
        painter.setPen(QPen(theme().muted, 1));
        painter.drawPolyline(QPolygon({{parent.center().x(), parent.bottom() + 1},
                                       {parent.center().x(), box.top() - 3},
                                       {box.center().x(), box.top() - 3},
                                       {box.center().x(), box.top()}}));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(current ? theme().accent : theme().hover);
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(current ? theme().onAccent : theme().text);
    if (session_.tree().comments().contains(node)) {
        constexpr int dot = 5;
        painter.fillRect(QRect(box.right() - dot - 1, box.top() + 2, dot, dot),
                         painter.pen().color());
    }
    painter.drawText(
        box, Qt::AlignCenter,
        fontMetrics().elidedText(node == MoveNode() ? tr("start") : session_.labelOf(node),
                                 Qt::ElideRight, box.width() - 4));
}

void MoveTreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    const int top = verticalScrollBar()->value();
    for (int row = top / rowHeight;
         row < std::min(countOf(rows_), (top + viewport()->height()) / rowHeight + 1); ++row) {
        for (const MoveNode node : rows_[row]) {
            paintNode(painter, node);
        }
        const QRect number(0, row * rowHeight - top, gutter - 4, rowHeight);
        painter.fillRect(number, theme().panel);
        painter.setPen(theme().muted);
        if (row > 0) {
            painter.drawText(
                number, Qt::AlignRight | Qt::AlignVCenter,
                fontMetrics().elidedText(QString::number(row), Qt::ElideLeft, number.width()));
        }
    }
}

void MoveTreeView::resizeEvent(QResizeEvent* /*event*/) {
    if (!rows_.empty()) {
        catchUp();
    }
}

std::optional<MoveNode> MoveTreeView::nodeAt(QPoint point) const {
    const int row = (point.y() + verticalScrollBar()->value()) / rowHeight;
    if (row < 0 || row >= countOf(rows_)) {
        return std::nullopt;
    }
    const auto hit = std::ranges::find_if(rows_[row], [&](MoveNode node) {
        return placeOf(node).adjusted(-3, -3, 3, 3).contains(point);
    });
    return hit == rows_[row].end() ? std::nullopt : std::optional(*hit);
}

void MoveTreeView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<MoveNode> node = nodeAt(event->pos())) {
        session_.goTo(*node);
    }
}

/// Beside variations a label is cut short, and a comment is only a dot.
bool MoveTreeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const MoveNode node = nodeAt(help->pos()).value_or(MoveNode());
    if (node == MoveNode()) {
        QToolTip::hideText();
        return true;
    }
    QString text = session_.labelOf(node);
    if (const auto& comments = session_.tree().comments(); comments.contains(node)) {
        text += "\n" + QString::fromStdString(comments.at(node));
    }
    QToolTip::showText(help->globalPos(), asToolTip(text), this);
    return true;
}

}  // namespace gadgetry
