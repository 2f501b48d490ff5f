#include "app/gui/presentation.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QTabBar>
#include <QToolBar>

#include "app/gui/saved_theme.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/reduction/watch_page.hpp"

namespace gadgetry {

Presentation::Presentation(QMainWindow& window, OpenTabs& tabs, const QActionGroup& modes,
                           QMenu* menu)
    : QObject(&window), window_(window), tabs_(tabs) {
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
            (spotlight_ = new Spotlight(&tabs_))->show();
        }
    });
    annotating_ = addSwitch("annotate", tr("&Annotate"), "Ctrl+Shift+A",
                            [this](bool) { arrangeCurrentTab(); });
    QAction* notes = addSwitch("notes", tr("Speaker &Notes"), "Ctrl+Shift+N", [this](bool on) {
        delete notes_;
        if (on) {
            (notes_ = new NotesWindow(&window_))->show();
            connect(notes_, &NotesWindow::keyPassedOn, this, &Presentation::turnPage);
            showNotes();
        }
    });
    connect(presenting_, &QAction::toggled, this, [=](bool on) {
        spotlight->setChecked(false);
        notes->setChecked(on && QGuiApplication::screens().size() > 1);
    });
    addBar(modes, {spotlight, annotating_, notes});
}

void Presentation::addBar(const QActionGroup& modes, const QList<QAction*>& switches) {
    bar_ = new QToolBar(tr("Presenting"), &window_);
    bar_->setMovable(false);
    bar_->toggleViewAction()->setVisible(false);
    bar_->addAction(tr("Back"), this, [this] { turnPage(Qt::Key_PageUp); });
    bar_->addAction(tr("Next"), this, [this] { turnPage(Qt::Key_PageDown); });
    bar_->addSeparator();
    bar_->addActions(modes.actions());
    bar_->addSeparator();
    bar_->addActions(switches);
    enginePanel_ = bar_->addAction(tr("Engine"), this, &Presentation::arrangeCurrentTab);
    enginePanel_->setCheckable(true);
    bar_->addSeparator();
    bar_->addAction(tr("Leave"), QKeySequence(Qt::Key_Escape), presenting_, &QAction::toggle);
    window_.addToolBar(Qt::BottomToolBarArea, bar_);
    bar_->hide();
}

void Presentation::present(bool on) {
    // The menus' shortcuts must go on working while their bar is hidden.
    for (QAction* menu : window_.menuBar()->actions()) {
        on ? window_.addAction(menu) : window_.removeAction(menu);
    }
    for (QWidget* part :
         std::initializer_list<QWidget*>{window_.menuBar(), tabs_.tabBar(), tabs_.cornerWidget()}) {
        part->setVisible(!on);
    }
    bar_->setVisible(on);
    applySavedTheme(audience());
    window_.setWindowState(on ? window_.windowState() | Qt::WindowFullScreen
                              : window_.windowState() & ~Qt::WindowFullScreen);
    arrangeCurrentTab();
    if (DocumentTab* tab = tabs_.currentDocument()) {
        tab->page().setFocus();
    }
}

void Presentation::arrangeCurrentTab() {
    DocumentTab* tab = tabs_.currentDocument();
    if (tab != nullptr) {
        tab->annotationBar().setVisible(annotating_->isChecked());
    }
    const bool presenting = presenting_->isChecked();
    const bool engine = !presenting || enginePanel_->isChecked();
    if (LessonTab* lesson = tabs_.currentLesson()) {
        lesson->wantEngine(engine);
    } else if (tab != nullptr) {
        tab->showPanels(!presenting || tab->mode() == Mode::Draw, engine);
    }
    enginePanel_->setEnabled(tab != nullptr);
    showNotes();
}

void Presentation::turnPage(int key) {
    if (LessonTab* lesson = tabs_.currentLesson()) {
        lesson->turnTo(lesson->pageIndex() + (key == Qt::Key_PageDown ? 1 : -1));
    } else if (DocumentTab* tab = tabs_.currentDocument()) {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(&tab->page(), &press);
    }
}

void Presentation::showNotes() {
    if (notes_ == nullptr) {
        return;
    }
    SpeakerNotes notes;
    const WatchPage* watch =
        tabs_.currentDocument() != nullptr ? tabs_.currentDocument()->watchPage() : nullptr;
    if (const LessonTab* lesson = tabs_.currentLesson()) {
        const std::vector<LessonPage>& pages = lesson->lesson().pages;
        const LessonPage& page = pages[lesson->pageIndex()];
        notes = {QString::fromStdString(page.title),
                 QString::fromStdString(page.notes.empty() ? page.text : page.notes),
                 &page == &pages.back()
                     ? QString()
                     : QString::fromStdString(pages[lesson->pageIndex() + 1].title)};
    } else if (const Step* step = watch != nullptr ? watch->currentStep() : nullptr) {
        notes = {translated(step->title), translated(step->caption),
                 translated(watch->nextTitle())};
    }
    notes_->showNotes(notes);
}

void Presentation::end() {
    presenting_->setChecked(false);
    delete notes_;
}

}  // namespace gadgetry
