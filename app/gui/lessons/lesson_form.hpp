#pragma once

#include <QBoxLayout>
#include <QPushButton>
#include <QUndoStack>

#include "app/gui/lessons/task_form.hpp"

namespace gadgetry {

/// The fields in which a teacher writes one page. They change the lesson as they are typed in.
/// Pages that come, go or move, and boards that are captured, can be undone.
class LessonForm final : public QWidget {
    Q_OBJECT

public:
    explicit LessonForm(Lesson& lesson);
    ~LessonForm() override;

    QUndoStack& undoStack() { return undo_; }

    void showPage(int index);
    /// After the current page, or in place of a lesson's only page if that is blank.
    void addPage(LessonPage page);
    void keepView(std::optional<LessonView> LessonPage::* part, LessonView view);
    /// Puts it into the lesson, and names it in the text.
    void addPicture(const QString& path);

signals:
    void changed();
    /// Pages have come, gone, moved or got another board, and this one is to be shown.
    void rearranged(int index);
    void captureRequested();
    void answerCaptureRequested();

private:
    void addPageButtons(QBoxLayout* column);
    void store();
    void movePage(int steps);
    /// Doing it twice changes nothing. It returns the page to show.
    void toggle(const QString& name, std::function<int()> change);
    /// Puts the page in at that place or, without one, takes it out.
    void togglePage(const QString& name, int place, std::optional<LessonPage> page);

    Lesson& lesson_;
    int index_ = 0;
    bool filling_ = false;
    QUndoStack undo_;
    QLineEdit* lessonTitle_ = new QLineEdit;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    TaskForm* task_ = new TaskForm;
    QWidget* keepBoard_ = nullptr;
    QWidget* keepAnswer_ = nullptr;
    QWidget* remove_ = nullptr;
};

}  // namespace gadgetry
