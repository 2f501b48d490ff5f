#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <QPointer>

#include "app/gui/open_tabs.hpp"
#include "app/gui/presenter.hpp"

namespace gadgetry {

/// Shows a window to a hall: full screen and in large type, with a bar for the clicker's commands,
/// a spotlight, annotations and the speaker's notes.
class Presentation final : public QObject {
    Q_OBJECT

public:
    /// It adds its commands to the menu, and offers the `modes` on its bar.
    Presentation(QMainWindow& window, OpenTabs& tabs, const QActionGroup& modes, QMenu* menu);

    Audience audience() const { return presenting_->isChecked() ? Audience::Hall : Audience::Desk; }

    /// Shows and hides the current tab's panels as presenting and annotating want them.
    void arrangeCurrentTab();
    void showNotes();
    /// Leaves the full screen, and closes the notes.
    void end();

private:
    void addBar(const QActionGroup& modes, const QList<QAction*>& switches);
    void present(bool on);
    void turnPage(int key);

    QMainWindow& window_;
    OpenTabs& tabs_;
    QAction* presenting_ = nullptr;
    QAction* annotating_ = nullptr;
    QAction* enginePanel_ = nullptr;
    QToolBar* bar_ = nullptr;
    QPointer<Spotlight> spotlight_;
    QPointer<NotesWindow> notes_;
};

}  // namespace gadgetry
