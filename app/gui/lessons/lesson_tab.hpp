#pragma once

#include <QListWidget>
#include <QScrollArea>

#include "app/gui/document_tab.hpp"
#include "app/gui/lessons/lesson_form.hpp"
#include "app/gui/lessons/task_panel.hpp"
#include "widgets/common/wrapping.hpp"

namespace gadgetry {

/// A lesson and its file: the text of one page, beside its live board.
class LessonTab final : public QWidget {
    Q_OBJECT

public:
    /// While there are unsaved changes, a copy is kept at `recoverySlot`.
    LessonTab(const Catalog& catalog, Lesson lesson, FileOrigin origin, QString recoverySlot);
    ~LessonTab() override;

    const Lesson& lesson() const { return lesson_; }

    int pageIndex() const { return index_; }

    /// Null on a page without a board.
    DocumentTab* board() const { return board_; }

    QString name() const;

    /// One student's copy, in which the engine gives no help and nothing is marked.
    bool isAssignment() const { return lesson_.student.has_value(); }

    QUndoStack& undoStack() { return form_->undoStack(); }

    const FileOrigin& origin() const { return origin_; }

    const QString& path() const { return origin_.path; }

    /// Removes the recovery copy.
    void dropCopy();

    bool isModified() const { return modified_; }

    bool isEditing() const { return edit_->isChecked(); }

    void setEditing(bool editing);
    void markModified();
    /// A page shows the engine's panel only if it is wanted, has room, and gives no task away.
    void wantEngine(bool wanted);
    void turnTo(int index);

    /// After the current page.
    void addPage(LessonPage page) { form_->addPage(std::move(page)); }

    void forgetProgress();
    /// Writes the student's answers. It reports through dialogs, and is false if it fails.
    bool saveAnswersTo(const QString& path, const QString& student);
    /// Asks for the file, and for a name if the lesson has none.
    bool saveAnswers();

    /// These ask and report through dialogs. False if the lesson was not saved.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    bool confirmClose();

signals:
    void titleChanged();
    void turned();
    void saved(const QString& path);
    /// The page has a new board, whose requests the window is to serve.
    void boardMade(gadgetry::DocumentTab* board);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addColumn();
    void listPages();
    void showText();
    Prose proseOfPage() const;
    void clearStage();
    /// `isAnswer` is set when the view is the page's answer to its task.
    void showView(const LessonView& view, bool isAnswer);
    void boardIsReady(const LessonView& view, bool isAnswer);
    void showTask(QBoxLayout* layout);
    void pointOutFaults();
    void notify(const QString& text, const char* role);
    void showPlot(const Route& route);
    void showWordsAlone();
    void choosePanels();
    void capture(std::optional<LessonView> LessonPage::* part);
    void keepCopy();

    const Catalog& catalog_;
    Lesson lesson_;
    FileOrigin origin_;
    QString recoverySlot_;
    int index_ = 0;
    bool modified_ = false;
    bool engineWanted_ = true;
    LessonProgress progress_;
    /// The answers as they were when the tab opened, or were last saved.
    std::string savedAnswers_ = writeAnswers(progress_.answers());
    QWidget* column_ = new QWidget;
    QComboBox* pages_ = new WrappingComboBox;
    QScrollArea* reading_ = nullptr;
    QVBoxLayout* readingLayout_ = nullptr;
    QLabel* title_;
    ProseView* text_ = new ProseView(16);
    /// Beside a page of words alone.
    QListWidget* contents_ = new QListWidget;
    /// While editing, above the board.
    ProseView* preview_ = new ProseView(16);
    QScrollArea* previewArea_ = nullptr;
    QLabel* notice_;
    LessonForm* form_ = new LessonForm(lesson_);
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    QPushButton* edit_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* saveAnswers_ = nullptr;
    QVBoxLayout* stage_ = new QVBoxLayout;
    DocumentTab* board_ = nullptr;
    TaskPanel* task_ = nullptr;
    QTimer copyTimer_;
    /// Waits for a pause in the typing.
    QTimer previewTimer_;
    JobRunner plotter_;
    JobRunner checker_;
};

/// What the workspace shows, as a page's view.
LessonView viewOf(Workspace& workspace);

}  // namespace gadgetry
