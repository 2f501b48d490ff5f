#pragma once

#include <QWidget>

#include "core/explain/explanation.hpp"

namespace gadgetry {

/// The assignments with which a solution passes the clauses, as a tree that fills in as it is
/// played.
class AssignmentTree final : public QWidget {
    Q_OBJECT

public:
    AssignmentTree();

    /// Null for none. It hides unless the explanation has chapters.
    void showChapters(const Explanation* explanation);
    /// The moves that have been made since the position explained.
    void showProgress(const Line& played);

    int chaptersDone() const { return done_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The chapters from `first` up to `end` agree on the values before `level`.
    void paintBranches(QPainter& painter, int level, int first, int end, QPointF parent) const;

    int rowHeight() const { return 2 * fontMetrics().height(); }

    std::vector<ExplanationLine> chapters_;
    int done_ = 0;
    bool isUnderWay_ = false;
};

}  // namespace gadgetry
