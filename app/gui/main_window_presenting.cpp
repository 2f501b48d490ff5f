#include <QKeyEvent>
#include <QMenuBar>
#include <QTabBar>
#include <QToolBar>

#include "app/gui/main_window.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/reduction/watch_page.hpp"

namespace gadgetry {

void MainWindow::addPresentingCommands(QMenu* menu) {
    const auto addSwitch = [&](const char* name, const QString& text, const char* shortcut,
                               const std::function<void(bool)>& switched) {
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        action->setShortcut(QKeySequence(shortcut));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, switched);
        return action;
    };
    presenting_ = addSwitch("present", tr("&Present"), "F9", [this](bool on) { present(on); });
    QAction* spotlight = addSwitch("spotlight", tr("Spot&light"), "Ctrl+Shift+O", [this](bool on) {
        delete spotlight_;
        if (on) {
            (spotlight_ = new Spotlight(tabs_))->show();
        }
    });
    annotating_ =
        addSwitch("annotate", tr("&Annotate"), "Ctrl+Shift+A", [this](bool) { updateCommands(); });
    QAction* notes = addSwitch("notes", tr("Speaker &Notes"), "Ctrl+Shift+N", [this](bool on) {
        delete notes_;
        if (on) {
            (notes_ = new NotesWindow(this))->show();
            connect(notes_, &NotesWindow::keyPassedOn, this, &MainWindow::turnPage);
            showNotes();
        }
    });
    connect(presenting_, &QAction::toggled, this, [=](bool on) {
        spotlight->setChecked(false);
        notes->setChecked(on && QGuiApplication::screens().size() > 1);
    });

    presenterBar_ = new QToolBar(tr("Presenting"), this);
    presenterBar_->setMovable(false);
    presenterBar_->toggleViewAction()->setVisible(false);
    presenterBar_->addAction(tr("Back"), this, [this] { turnPage(Qt::Key_PageUp); });
    presenterBar_->addAction(tr("Next"), this, [this] { turnPage(Qt::Key_PageDown); });
    presenterBar_->addSeparator();
    presenterBar_->addActions(modes_.actions());
    presenterBar_->addSeparator();
    presenterBar_->addActions({spotlight, annotating_, notes});
    enginePanel_ = presenterBar_->addAction(tr("Engine"), this, &MainWindow::updateCommands);
    enginePanel_->setCheckable(true);
    presenterBar_->addSeparator();
    presenterBar_->addAction(tr("Leave"), QKeySequence(Qt::Key_Escape), presenting_,
                             &QAction::toggle);
    addToolBar(Qt::BottomToolBarArea, presenterBar_);
    presenterBar_->hide();
}

void MainWindow::present(bool on) {
    // The menus' shortcuts must go on working while their bar is hidden.
    for (QAction* menu : menuBar()->actions()) {
        on ? addAction(menu) : removeAction(menu);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{menuBar(), tabs_->tabBar(), modeSwitch_}) {
        part->setVisible(!on);
    }
    presenterBar_->setVisible(on);
    applySavedTheme(on ? Audience::Hall : Audience::Desk);
    setWindowState(on ? windowState() | Qt::WindowFullScreen
                      : windowState() & ~Qt::WindowFullScreen);
    updateCommands();
    if (DocumentTab* tab = currentTab()) {
        tab->page().setFocus();
    }
}

void MainWindow::dressCurrentTab() {
    DocumentTab* tab = currentTab();
    if (tab != nullptr) {
        tab->annotationBar().setVisible(annotating_->isChecked());
    }
    const bool presenting = presenting_->isChecked();
    const bool engine = !presenting || enginePanel_->isChecked();
    if (LessonTab* lesson = currentLesson()) {
        lesson->wantEngine(engine);
    } else if (tab != nullptr) {
        tab->showPanels(!presenting || tab->mode() == Mode::Draw, engine);
    }
    enginePanel_->setEnabled(tab != nullptr);
    showNotes();
}

void MainWindow::turnPage(int key) {
    if (LessonTab* lesson = currentLesson()) {
        lesson->turnTo(lesson->pageIndex() + (key == Qt::Key_PageDown ? 1 : -1));
    } else if (DocumentTab* tab = currentTab()) {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(&tab->page(), &press);
    }
}

void MainWindow::showNotes() {
    if (notes_ == nullptr) {
        return;
    }
    SpeakerNotes notes;
    const Stepper* stepper =
        currentTab() != nullptr ? currentTab()->watchPage().stepper() : nullptr;
    if (const LessonTab* lesson = currentLesson()) {
        const std::vector<LessonPage>& pages = lesson->lesson().pages;
        const LessonPage& page = pages[lesson->pageIndex()];
        notes = {QString::fromStdString(page.title),
                 QString::fromStdString(page.notes.empty() ? page.text : page.notes),
                 &page == &pages.back()
                     ? QString()
                     : QString::fromStdString(pages[lesson->pageIndex() + 1].title)};
    } else if (stepper != nullptr && stepper->current()) {
        const Step& step = stepper->step(stepper->steps()[stepper->position() - 1]);
        const bool last = stepper->position() == countOf(stepper->steps());
        notes = {translated(step.title), translated(step.caption),
                 last ? QString()
                      : translated(stepper->step(stepper->steps()[stepper->position()]).title)};
    }
    notes_->showNotes(notes);
}

void MainWindow::addCursorCommands(QMenu* menu) {
    const auto add = [&](const QString& text, const char* shortcut,
                         const std::function<void(Canvas&)>& use) {
        addCommand(menu, text, QKeySequence(shortcut), [use](DocumentTab& tab) {
            if (Canvas* canvas = tab.page().canvas()) {
                use(*canvas);
            }
        });
    };
    add(tr("Left"), "Ctrl+Left", [](Canvas& canvas) { canvas.moveCursor({-1, 0}); });
    add(tr("Right"), "Ctrl+Right", [](Canvas& canvas) { canvas.moveCursor({1, 0}); });
    add(tr("Up"), "Ctrl+Up", [](Canvas& canvas) { canvas.moveCursor({0, -1}); });
    add(tr("Down"), "Ctrl+Down", [](Canvas& canvas) { canvas.moveCursor({0, 1}); });
    add(tr("Click"), "Ctrl+Return", &Canvas::clickCursor);
    add(tr("Begin or End a Drag"), "Ctrl+Shift+Return", &Canvas::holdOrReleaseCursor);
}

}  // namespace gadgetry
