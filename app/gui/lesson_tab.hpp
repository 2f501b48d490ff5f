#pragma once

#include <set>

#include <QScrollArea>

#include "app/gui/document_tab.hpp"
#include "app/gui/lesson_form.hpp"
#include "app/gui/task_panel.hpp"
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

    QString name() const { return QString::fromStdString(lesson_.title); }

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
    void addPage(LessonPage page);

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
    void clearStage();
    /// With `set`, the view is an answer to the task that was set on that document.
    void showView(const LessonView& view, const std::optional<Document>& set = {});
    void boardIsReady(const LessonView& view, const std::optional<Document>& set);
    void showPlot(const Route& route);
    void showTitlePage();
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
    std::set<int> passed_;
    QWidget* column_ = new QWidget;
    QComboBox* pages_ = new WrappingComboBox;
    QScrollArea* reading_ = nullptr;
    QVBoxLayout* readingLayout_ = nullptr;
    QLabel* title_;
    QLabel* text_;
    LessonForm* form_ = new LessonForm(lesson_);
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    QPushButton* edit_ = nullptr;
    QPushButton* save_ = nullptr;
    QVBoxLayout* stage_ = new QVBoxLayout;
    DocumentTab* board_ = nullptr;
    TaskPanel* task_ = nullptr;
    QTimer copyTimer_;
    JobRunner plotter_;
};

/// What the workspace shows, as a page's view.
LessonView viewOf(Workspace& workspace);

}  // namespace gadgetry
