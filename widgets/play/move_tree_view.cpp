#include "widgets/play/move_tree_view.hpp"

#include <algorithm>

#include <QInputDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QToolTip>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

MoveTreeView::MoveTreeView(DocumentModel& model, PlaySession& session)
    : model_(model),
      session_(session),
      layout_(session, model.game().descriptor().controls.empty()) {
    constexpr int rowHeight = 24;
    setObjectName("moveTree");
    setAccessibleName(tr("Moves played"));
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(3 * rowHeight);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(rowHeight);
    connect(&session, &PlaySession::moved, this, [this](int milliseconds) {
        // A jump may have found labels for moves that had none.
        constexpr int mostNodesLaidOutAgain = 2000;
        if (milliseconds == 0 && session_.tree().size() <= mostNodesLaidOutAgain) {
            layout_.forget();
        }
        showCurrent();
    });
    const auto startAfresh = [this] {
        layout_.forget();
        viewport()->update();
    };
    connect(&model, &DocumentModel::edited, this, startAfresh);
    connect(&model, &DocumentModel::editing, this, startAfresh);
    connect(&session, &PlaySession::treeChanged, this, startAfresh);
}

void MoveTreeView::layOut() {
    // The scroll bar's room is always left free, or its coming would change the need for it.
    layout_.update(fontMetrics(), width() - verticalScrollBar()->sizeHint().width());
    verticalScrollBar()->setRange(0, layout_.height() - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void MoveTreeView::showCurrent() {
    if (!isVisible()) {
        return;
    }
    const QRect current = placeOf(session_.tree().current());
    const bool hasComment = session_.tree().comments().contains(session_.tree().current());
    const int below = hasComment ? viewport()->height() / 2 : MoveTreeLayout::padding;
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, current.top()) +
                                  std::max(0, current.bottom() + below - viewport()->height()));
    viewport()->update();
}

QRect MoveTreeView::placeOf(MoveNode node) {
    layOut();
    return layout_.itemOf(node).box.translated(0, -verticalScrollBar()->value());
}

void MoveTreeView::paintItem(QPainter& painter, const MoveTreeLayout::Item& item) const {
    constexpr int padding = MoveTreeLayout::padding;
    const bool isCurrent = !item.isComment && item.node == session_.tree().current();
    if (isCurrent) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawRoundedRect(item.box, 5, 5);
    }
    const QRect inside = item.box.adjusted(padding, padding - 1, -padding, 0);
    if (item.numberWidth > 0) {
        painter.setPen(isCurrent ? theme().onAccent : theme().muted);
        painter.drawText(inside, Qt::AlignTop,
                         QString::number(session_.tree()[item.node].depth) + ".");
    }
    const QColor plain = item.isComment ? theme().good : theme().text;
    painter.setPen(isCurrent ? theme().onAccent : plain);
    painter.drawText(inside.adjusted(item.numberWidth, 0, 0, 0), Qt::TextWordWrap,
                     layout_.textOf(item));
}

void MoveTreeView::paintEvent(QPaintEvent* /*event*/) {
    layOut();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    const int top = verticalScrollBar()->value();
    painter.translate(0, -top);
    const std::vector<MoveTreeLayout::Item>& items = layout_.items();
    const auto bottomOf = [](const MoveTreeLayout::Item& item) { return item.box.bottom(); };
    int lastTop = -1;
    for (auto item = std::ranges::lower_bound(items, top, {}, bottomOf);
         item != items.end() && item->box.top() < top + viewport()->height(); ++item) {
        // A rule down the left of a row for each variation that it is in.
        if (std::exchange(lastTop, item->box.top()) != lastTop) {
            constexpr int step = MoveTreeLayout::indentStep;
            for (int x = step / 2; x < item->box.left(); x += step) {
                painter.fillRect(x, lastTop, 2, item->box.height(), theme().muted);
            }
        }
        paintItem(painter, *item);
    }
}

void MoveTreeView::resizeEvent(QResizeEvent* /*event*/) {
    showCurrent();
}

std::optional<MoveNode> MoveTreeView::nodeAt(QPoint point) {
    layOut();
    point.ry() += verticalScrollBar()->value();
    const auto hit = std::ranges::find_if(layout_.items(), [&](const MoveTreeLayout::Item& item) {
        return item.box.contains(point);
    });
    return hit == layout_.items().end() ? std::nullopt : std::optional(hit->node);
}

bool MoveTreeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<MoveNode> node = nodeAt(help->pos());
    const QString words = node ? translated(session_.wordsOf(*node)) : QString();
    QToolTip::showText(help->globalPos(), words.isEmpty() ? words : asToolTip(words), this);
    return true;
}

void MoveTreeView::mousePressEvent(QMouseEvent* event) {
    const std::optional<MoveNode> node = nodeAt(event->pos());
    if (node && event->button() == Qt::RightButton) {
        showMenu(*node, event->globalPosition().toPoint());
    } else if (node) {
        session_.goTo(*node);
    }
}

void MoveTreeView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<MoveNode> node = nodeAt(event->pos())) {
        askForComment(*node);
    }
}

void MoveTreeView::showMenu(MoveNode node, QPoint place) {
    QMenu* menu = makeContextMenu(this);
    menu->addAction(tr("Comment…"), this, [this, node] { askForComment(node); });
    menu->addAction(tr("Make This the Main Line"), this, [this, node] { promote(node); })
        ->setEnabled(!session_.tree().isOnMainLine(node));
    menu->addAction(tr("Delete from Here"), this, [this, node] { remove(node); })
        ->setEnabled(node != MoveNode());
    // Its node is one of this tree.
    connect(&model_, &DocumentModel::editing, menu, &QWidget::close);
    menu->popup(place);
}

void MoveTreeView::change(const QString& name, const Line& line, const LineChange& change) {
    model_.editMoves(name, [line, change](MoveTree& tree) {
        if (const std::optional<MoveNode> node = tree.find(line)) {
            change(tree, *node);
        }
    });
}

void MoveTreeView::askForComment(MoveNode node) {
    const MoveTree& tree = session_.tree();
    const auto stored = tree.comments().find(node);
    const QString old =
        stored == tree.comments().end() ? "" : QString::fromStdString(stored->second);
    auto* dialog = new QInputDialog(this);
    dialog->setObjectName("commentDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Comment"));
    dialog->setLabelText(node == MoveNode() ? tr("Before the first move:")
                                            : tr("After move %L1:").arg(tree[node].depth));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(old);
    auto* field = dialog->findChild<QPlainTextEdit*>();
    field->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    field->setTabChangesFocus(true);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, old, line = tree.lineTo(node)](const QString& text) {
                if (text.trimmed() != old) {
                    change(tr("Comment"), line,
                           [comment = text.trimmed().toStdString()](MoveTree& moves, MoveNode at) {
                               moves.setComment(at, comment);
                           });
                }
            });
    dialog->open();
}

void MoveTreeView::promote(MoveNode node) {
    if (!session_.tree().isOnMainLine(node)) {
        change(tr("Promote a line"), session_.tree().lineTo(node), &MoveTree::promote);
    }
}

void MoveTreeView::remove(MoveNode node) {
    if (node != MoveNode()) {
        change(tr("Delete a line"), session_.tree().lineTo(node), &MoveTree::remove);
    }
}

}  // namespace gadgetry
