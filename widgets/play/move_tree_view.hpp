#pragma once

#include <vector>

#include <QAbstractScrollArea>

#include "widgets/document/play_session.hpp"

namespace gadgetry {

/// The moves played, a row per move and a column per variation. Only the visible rows are painted,
/// so a solution of a million moves costs no more than a short one.
class MoveTreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MoveTreeView(PlaySession& session);

    QRect placeOf(MoveNode node) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    std::optional<MoveNode> nodeAt(QPoint point) const;
    void catchUp();
    void paintNode(QPainter& painter, MoveNode node) const;

    PlaySession& session_;
    std::vector<int> columns_;
    std::vector<std::vector<MoveNode>> rows_;
    int columnCount_ = 0;
    int columnWidth_ = 0;
};

}  // namespace gadgetry
