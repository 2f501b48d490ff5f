#include "widgets/engine/explanation_view.hpp"

#include <QKeyEvent>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

ExplanationRow::ExplanationRow(const ExplanationLine& line, const char* role)
    : hasMoves_(!line.moves.empty()) {
    constexpr int indent = 12;
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(translated(line.labelled()));
    setProperty("role", role);
    setProperty("playable", hasMoves_);
    setIndent(indent * std::max(0, line.depth - 1) + (line.depth > 0 ? 4 : 0));
    if (hasMoves_) {
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }
}

bool ExplanationRow::event(QEvent* event) {
    const QEvent::Type type = hasMoves_ ? event->type() : QEvent::None;
    if (type == QEvent::Enter || type == QEvent::FocusIn) {
        emit pointedAt(true);
    } else if (type == QEvent::Leave || type == QEvent::FocusOut) {
        emit pointedAt(false);
    } else if (type == QEvent::MouseButtonRelease ||
               (type == QEvent::KeyPress &&
                static_cast<QKeyEvent*>(event)->key() == Qt::Key_Return)) {
        emit chosen();
        return true;
    }
    return QLabel::event(event);
}

ExplanationView::ExplanationView() {
    setObjectName("strategy");
    setAccessibleName(tr("Strategy"));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(3);
    rows->addLayout(lines_);
    rows->addWidget(assignments_);
    rows->addLayout(footnotes_);
}

void ExplanationView::showExplanation(const Explanation* explanation) {
    clearLayout(lines_);
    clearLayout(footnotes_);
    assignments_->showChapters(explanation);
    emit pointedAt({});
    if (explanation == nullptr) {
        return;
    }
    for (const ExplanationLine& line : explanation->lines) {
        const char* outerRole = &line == &explanation->lines.front() ? "strong" : "small";
        auto* row = new ExplanationRow(line, line.depth > 0 ? "branch" : outerRole);
        connect(row, &ExplanationRow::pointedAt, this, [this, steps = line.steps](bool pointed) {
            emit pointedAt(pointed ? steps : std::vector<PlayStep>());
        });
        connect(row, &ExplanationRow::chosen, this, [this, line] { emit chosen(line); });
        (&line == &explanation->lines.back() ? footnotes_ : lines_)->addWidget(row);
    }
    if (std::ranges::any_of(explanation->lines,
                            [](const ExplanationLine& line) { return !line.steps.empty(); })) {
        footnotes_->addWidget(
            makeLabel(tr("Point at a line to see it on the board. Click to play it."), "small"));
    }
}

}  // namespace gadgetry
