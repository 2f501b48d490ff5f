#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <QPointer>
#include <QToolBar>

#include "app/gui/open_tabs.hpp"
#include "app/gui/presenter.hpp"
#include "widgets/lecture/lecture_view.hpp"

namespace gadgetry {

/// Shows a window to a hall. A lesson, a reduction or a gadget goes on the stage, and anything else
/// stays live, in large type. The controls appear when the pointer moves.
class Presentation final : public QObject {
    Q_OBJECT

public:
    /// It adds its commands to the menu, and offers the `modes` among its controls. The tabs must
    /// be a page of the window's central stack.
    Presentation(const Catalog& catalog, QMainWindow& window, OpenTabs& tabs,
                 const QActionGroup& modes, QMenu* menu);

    ~Presentation() override;

    Audience audience() const { return presenting_->isChecked() ? Audience::Hall : Audience::Desk; }

    /// Shows the stage or the current tab, and that tab's panels, as presenting and annotating
    /// want.
    void arrangeCurrentTab();
    void showNotes();
    /// Leaves the full screen, and closes the notes.
    void end();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addControls(const QActionGroup& modes, const QList<QAction*>& switches);
    void revealControls();
    void present(bool on);
    void openNotes(bool on);
    void turnPage(int key);
    /// What the current tab has for the stage: its lesson, chain or gadget. Null if nothing.
    const void* subject() const;
    void setUpStage();
    void arrangePanels();
    /// Brings the tab to the page or step that the stage has reached.
    void catchUp();

    const Catalog& catalog_;
    QMainWindow& window_;
    OpenTabs& tabs_;
    QStackedWidget& middle_;
    QAction* presenting_ = nullptr;
    QAction* annotating_ = nullptr;
    QAction* live_ = nullptr;
    QAction* enginePanel_ = nullptr;
    QList<QAction*> liveControls_;
    QPointer<QToolBar> controls_;
    QTimer hider_;
    QPoint pointer_;
    LectureView* stage_ = nullptr;
    /// Whose lecture the stage holds.
    const void* staged_ = nullptr;
    QPointer<QWidget> stagedTab_;
    bool isLeavingStage_ = false;
    QPointer<Spotlight> spotlight_;
    QPointer<NotesPanel> notes_;
    /// The notes themselves on a second screen, and else the dock that holds them.
    QPointer<QWidget> notesHolder_;
};

}  // namespace gadgetry
