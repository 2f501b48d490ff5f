#include "widgets/engine/assignment_tree.hpp"

#include "widgets/canvas/marks.hpp"
#include "widgets/canvas/tags.hpp"

namespace gadgetry {

AssignmentTree::AssignmentTree() {
    setObjectName("assignments");
    setAccessibleName(tr("Assignments"));
    setToolTip(
        tr("Each path from the top is one walk through the clauses. ¬x stands for x false."));
    hide();
}

void AssignmentTree::showChapters(const Explanation* explanation) {
    constexpr int mostLevels = 8;
    chapters_.clear();
    done_ = 0;
    isUnderWay_ = false;
    if (explanation != nullptr) {
        std::ranges::copy_if(explanation->lines, std::back_inserter(chapters_),
                             [](const ExplanationLine& line) { return !line.values.empty(); });
    }
    const int levels = chapters_.empty() ? 0 : countOf(chapters_.front().values);
    setFixedHeight(levels * rowHeight() + rowHeight());
    setVisible(levels > 0 && levels <= mostLevels);
}

void AssignmentTree::showProgress(const Line& played) {
    done_ = 0;
    isUnderWay_ = false;
    for (const ExplanationLine& chapter : chapters_) {
        const auto [inChapter, inPlay] = std::ranges::mismatch(chapter.moves, played);
        if (inChapter != chapter.moves.end()) {
            isUnderWay_ = inPlay == played.end() && !played.empty();
            break;
        }
        ++done_;
    }
    update();
}

void AssignmentTree::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBranches(painter, 0, 0, countOf(chapters_), {width() / 2.0, 2});
}

void AssignmentTree::paintBranches(QPainter& painter, int level, int first, int end,
                                   QPointF parent) const {
    constexpr double markSize = 16;
    if (first < end && level >= countOf(chapters_[first].values)) {
        paintMark(painter, first < done_ ? MoveMark::Won : MoveMark::Open,
                  {parent + QPointF(-markSize / 2, markSize * 0.8), QSizeF(markSize, markSize)},
                  theme());
        return;
    }
    while (first < end) {
        const VariableValue& value = chapters_[first].values[level];
        int next = first + 1;
        while (next < end && level < countOf(chapters_[next].values) &&
               chapters_[next].values[level] == value) {
            ++next;
        }
        const bool isReached = first < done_ + (isUnderWay_ ? 1 : 0);
        const QColor colour =
            isReached ? theme().tint(value.tint) : mixed(theme().panel, theme().muted, 0.55);
        const QPointF node(width() * (first + next) / (2.0 * countOf(chapters_)),
                           (level + 0.7) * rowHeight());
        painter.setPen(QPen(colour, isReached ? 2.5 : 1.5));
        painter.drawLine(parent, node);
        paintBranches(painter, level + 1, first, next, node);
        const QString name = (value.value ? "" : "¬") + QString::fromStdString(value.name);
        painter.save();
        painter.translate(node);
        drawTag(painter,
                fontMetrics().elidedText(name, Qt::ElideRight,
                                         width() * (next - first) / countOf(chapters_)),
                fontMetrics().height() * 3 / 4, colour, theme());
        painter.restore();
        first = next;
    }
}

}  // namespace gadgetry
