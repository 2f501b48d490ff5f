#pragma once

#include <QAbstractScrollArea>

#include "widgets/play/move_tree_layout.hpp"

namespace gadgetry {

/// The moves played, with their variations and comments. A click goes to a move, and a right click
/// offers to change its line. Only the visible rows are painted.
class MoveTreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    MoveTreeView(DocumentModel& model, PlaySession& session);

    QRect placeOf(MoveNode node);

    /// Each is one step to undo.
    void askForComment(MoveNode node);
    void promote(MoveNode node);
    void remove(MoveNode node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using LineChange = std::function<void(MoveTree&, MoveNode)>;

    void change(const QString& name, const Line& line, const LineChange& change);
    void showMenu(MoveNode node, QPoint place);
    void layOut();
    void showCurrent();
    std::optional<MoveNode> nodeAt(QPoint point);
    void paintItem(QPainter& painter, const MoveTreeLayout::Item& item) const;

    DocumentModel& model_;
    PlaySession& session_;
    MoveTreeLayout layout_;
};

}  // namespace gadgetry
