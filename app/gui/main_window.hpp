#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <QTabWidget>
#include <QUndoGroup>

#include "app/gui/document_tab.hpp"
#include "app/gui/lesson_tab.hpp"
#include "app/gui/presenter.hpp"
#include "app/gui/recovery.hpp"
#include "widgets/home/home_page.hpp"

namespace gadgetry {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// `index` picks one position in a file of several. False, after saying why, if it fails.
    bool openFile(const QString& path, int index = 0);
    DocumentTab* openDocument(Document document, Mode mode, const FileOrigin& origin = {});
    /// Opens the unsaved work that an earlier run left behind.
    void recoverWork();
    /// Once the window has closed: removes the recovery copies, so that the program can end without
    /// waiting for its searches.
    void tidyUp();

    LessonTab* openLesson(Lesson lesson, const FileOrigin& origin = {},
                          const QString& recoverySlot = {});

    /// In a lesson, the board of its page. Null if there is none, as on the Home page.
    DocumentTab* currentTab() const {
        return currentLesson() != nullptr ? currentLesson()->board()
                                          : qobject_cast<DocumentTab*>(tabs_->currentWidget());
    }

    LessonTab* currentLesson() const { return qobject_cast<LessonTab*>(tabs_->currentWidget()); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using TabCommand = std::function<void(DocumentTab&)>;
    using TabTest = std::function<bool(DocumentTab&)>;

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addGameMenu();
    void addReduceMenu();
    void addGadgetMenu();
    void addLessonMenu();
    void addHelpMenu();
    void addLanguageMenu(QMenu* parent);
    void addPresentingCommands(QMenu* menu);
    void addCursorCommands(QMenu* menu);
    QWidget* makeModeSwitch();
    /// An action on the current document, enabled while there is one that passes the test.
    QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                        const TabCommand& command, const TabTest& possible = {});
    void updateCommands();

    DocumentTab* addTab(Document document, Mode mode, const FileOrigin& origin,
                        const QString& recoverySlot);
    void insertTab(QWidget* tab);
    /// Answers the requests that a workspace makes of its window.
    void serve(DocumentTab* tab);
    void showTitle(QWidget* tab, const QString& name, bool modified, const QString& path);
    bool mayClose(int index);
    bool closeTab(int index);
    void browse();
    void openClipboard();
    void recoverDocument(const Recovery::Orphan& orphan, bool isOutdated);
    void startRoute(const Route* route);
    void openLibrary();
    void openMap();
    void openGadget(const Gadget& gadget);
    DocumentTab* openReduction(const Derivation& derivation);
    void openDisagreement(const Derivation& derivation);
    void openWithStandIns(const Route* route, const Variation& variation);
    void useBoardFor(const Game& game);
    void noteRecentFile(const QString& path);

    /// Null, after saying why, if it fails.
    LessonTab* openLessonFile(const QString& file, const FileOrigin& origin,
                              const QString& recoverySlot = {});
    LessonTab* newLesson();
    void addToLesson(DocumentTab& tab);
    void exportCurrent();

    void present(bool on);
    /// Shows and hides the tab's panels as presenting and annotating want them.
    void dressCurrentTab();
    void turnPage(int key);
    void showNotes();

    Recovery recovery_;
    QTabWidget* tabs_;
    HomePage* home_;
    QWidget* modeSwitch_ = nullptr;
    /// Those that need a lesson or a document.
    QList<QAction*> fileCommands_;
    QAction* presenting_ = nullptr;
    QAction* annotating_ = nullptr;
    QAction* enginePanel_ = nullptr;
    QToolBar* presenterBar_ = nullptr;
    QPointer<Spotlight> spotlight_;
    QPointer<NotesWindow> notes_;
    QUndoGroup undo_;
    QActionGroup modes_;
    std::vector<std::pair<QAction*, TabTest>> commands_;
};

QStringList recentFiles();

/// Applies the theme that the user chose last, or else the desktop's.
void applySavedTheme(Audience audience = Audience::Desk);

}  // namespace gadgetry
