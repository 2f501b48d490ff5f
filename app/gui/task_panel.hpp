#pragma once

#include <QFrame>
#include <QLabel>

#include "core/document/marking.hpp"
#include "widgets/workspace/workspace.hpp"

namespace gadgetry {

/// Sets a page's task on its board, and has the engine mark it.
class TaskPanel final : public QFrame {
    Q_OBJECT

public:
    /// The workspace holds the board as it is set, and must outlive the panel.
    TaskPanel(Task task, bool hasAnswer, Workspace& workspace);

    /// The workspace now shows an answer to the task, which was set on this document.
    void markAnswerTo(Document set);

    const Document& set() const { return set_; }

    bool isBusy() const { return marker_.running(); }

signals:
    void passed();
    void restartRequested();
    void answerRequested();

private:
    void mark(Outcome guess = Outcome::Open);
    void showAnswer();
    void say(const QString& text, const char* role);

    Task task_;
    Workspace& workspace_;
    Document set_;
    QLabel* result_;
    JobRunner marker_;
};

/// In the words of a button that sets it.
QString nameOf(Task task);

}  // namespace gadgetry
