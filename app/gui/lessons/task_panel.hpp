#pragma once

#include <QFrame>
#include <QLabel>

#include "app/gui/lessons/lesson_progress.hpp"
#include "widgets/prose/prose_view.hpp"
#include "widgets/workspace/workspace.hpp"

namespace gadgetry {

/// Sets a page's task, and has the engine mark it. In an assignment it only notes the answer.
class TaskPanel final : public QFrame {
    Q_OBJECT

public:
    /// The workspace shows the page's board, and is null if there is none. The catalog, the
    /// progress and the workspace must outlive the panel.
    TaskPanel(const Catalog& catalog, LessonPage page, Prose text, LessonProgress& progress,
              Workspace* workspace);

    /// Marks the drawing as it is now.
    void markDrawing();

    bool isBusy() const { return marker_.running() || mover_.running(); }

signals:
    void progressed();
    void restartRequested();
    /// The page's answer is to take the place of its board.
    void answerRequested();

private:
    bool isAssignment() const { return progress_.answers().isOfAssignment; }

    void addFields(QVBoxLayout* column);
    void addButtons(QVBoxLayout* column);
    void followPlay();
    void moveSettled();
    void note(std::optional<Response> response);
    void askForNumber();
    void mark();
    void showMark(const CheckReport& report);
    void showAnswer();
    void say(const QString& text, const char* role);

    const Catalog& catalog_;
    LessonPage page_;
    Prose text_;
    LessonProgress& progress_;
    Workspace* workspace_;
    /// The board as it was set, the moves that had been made on it, and who was then to move.
    Board setBoard_;
    Line opening_;
    Side student_ = Side::First;
    std::optional<Response> response_;
    QLabel* result_;
    ProseView* solution_ = new ProseView(16);
    JobRunner marker_;
    JobRunner mover_;
};

}  // namespace gadgetry
