#include "widgets/canvas/board_view.hpp"

#include <QHelpEvent>
#include <QToolTip>

#include "core/board/place_names.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void BoardView::setBoard(const Board* board, const Palette* palette) {
    board_ = board;
    palette_ = palette;
    hovered_.reset();
    boardReplaced();
    refresh();
}

void BoardView::hover(std::optional<ElementId> element) {
    if (std::exchange(hovered_, element) != element) {
        emit hovered(element);
    }
}

bool BoardView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<ElementId> element = pointedAt(help->pos())) {
        text = describe_ ? describe_(*element) : QString();
        if (text.isEmpty()) {
            text = describeElement(*board_, *palette_, *element);
        }
    }
    QToolTip::showText(help->globalPos(), asToolTip(text), this,
                       QRect(help->pos() - QPoint(6, 6), QSize(12, 12)));
    return true;
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

QString describeElement(const Board& board, const Palette& palette, ElementId element) {
    QStringList lines;
    if (board.nodes().contains(element)) {
        lines << translated(PlaceNames(board)[element]);
    }
    if (board.kind() == BoardKind::Hex) {
        lines << QString("%1,%2").arg(element.cell().x).arg(element.cell().y);
    }
    for (const Piece& piece : board.stack(element)) {
        const PieceEntry& entry = palette[piece.kind];
        if (entry.help.empty()) {
            continue;
        }
        lines << (translated(entry.name) + " " + QString::fromStdString(piece.name)).trimmed()
              << translated(entry.help);
        for (const Link& link : piece.links) {
            lines << translated(palette.links[link.kind.value]) + " " +
                         QString::fromStdString(link.target);
        }
    }
    return lines.join('\n');
}

}  // namespace gadgetry
