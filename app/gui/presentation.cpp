#include "app/gui/presentation.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QTabBar>

#include "app/gui/saved_theme.hpp"
#include "core/trace/outline.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

Presentation::Presentation(const Catalog& catalog, QMainWindow& window, OpenTabs& tabs,
                           const QActionGroup& modes, QMenu* menu)
    : QObject(&window),
      catalog_(catalog),
      window_(window),
      tabs_(tabs),
      middle_(*qobject_cast<QStackedWidget*>(window.centralWidget())) {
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
            (spotlight_ = new Spotlight(&middle_))->show();
        }
    });
    annotating_ = addSwitch("annotate", tr("&Annotate"), "Ctrl+Shift+A", [this](bool on) {
        live_->setChecked(on || live_->isChecked());
        arrangeCurrentTab();
    });
    QAction* notes = addSwitch("notes", tr("Speaker &Notes"), "Ctrl+Shift+N",
                               [this](bool on) { openNotes(on); });
    connect(presenting_, &QAction::toggled, this, [=](bool on) {
        spotlight->setChecked(false);
        notes->setChecked(on && QGuiApplication::screens().size() > 1);
    });
    addControls(modes, {spotlight, annotating_, notes});
}

Presentation::~Presentation() {
    delete controls_;
    delete spotlight_;
}

void Presentation::addControls(const QActionGroup& modes, const QList<QAction*>& switches) {
    constexpr int restingMilliseconds = 2500;
    controls_ = new QToolBar(tr("Presenting"), &window_);
    controls_->setObjectName("presentingControls");
    controls_->setProperty("role", "floating");
    controls_->addAction(tr("Back"), this, [this] { turnPage(Qt::Key_PageUp); });
    controls_->addAction(tr("Next"), this, [this] { turnPage(Qt::Key_PageDown); });
    controls_->addSeparator();
    live_ = controls_->addAction(tr("Live board"));
    live_->setObjectName("liveBoard");
    live_->setToolTip(tr("Play, draw or zoom. The clicker brings the stage back."));
    live_->setCheckable(true);
    connect(live_, &QAction::toggled, this, &Presentation::arrangeCurrentTab);
    for (QAction* mode : modes.actions()) {
        liveControls_ << controls_->addAction(mode->iconText(), mode, &QAction::trigger);
    }
    liveControls_ << (enginePanel_ = controls_->addAction(tr("Engine"), this,
                                                          &Presentation::arrangeCurrentTab));
    enginePanel_->setCheckable(true);
    controls_->addSeparator();
    controls_->addActions(switches);
    controls_->addSeparator();
    QAction* leave = controls_->addAction(tr("Leave"), QKeySequence(Qt::Key_Escape), presenting_,
                                          &QAction::toggle);
    connect(presenting_, &QAction::toggled, this, [this, leave](bool on) {
        on ? window_.addAction(leave) : window_.removeAction(leave);
    });
    controls_->hide();
    hider_.setSingleShot(true);
    hider_.setInterval(restingMilliseconds);
    connect(&hider_, &QTimer::timeout, this,
            [this] { controls_->underMouse() ? hider_.start() : controls_->hide(); });
}

void Presentation::revealControls() {
    controls_->resize(controls_->sizeHint().boundedTo(window_.size()));
    const bool isStaged = stage_ != nullptr && middle_.currentWidget() == stage_;
    controls_->move(std::max(0, middle_.width() - controls_->width()) / 2,
                    6 + (isStaged ? stage_->subjectRect().top() : 0));
    controls_->show();
    controls_->raise();
    hider_.start();
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        // A window that appears under a resting pointer gets such an event too.
        const QPoint place = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
        if (std::exchange(pointer_, place) != place) {
            revealControls();
        }
        return false;
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    // The clicker belongs to the stage, whichever widget has the keyboard.
    const int key = static_cast<QKeyEvent*>(event)->key();
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (stage_ == nullptr || widget == nullptr || widget == stage_ ||
        widget->window() != &window_ || (key != Qt::Key_PageDown && key != Qt::Key_PageUp)) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        turnPage(key);
    }
    return true;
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
    on ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    pointer_ = QCursor::pos();
    controls_->hide();
    applySavedTheme(audience());
    window_.setWindowState(on ? window_.windowState() | Qt::WindowFullScreen
                              : window_.windowState() & ~Qt::WindowFullScreen);
    live_->setChecked(on && annotating_->isChecked());
    arrangeCurrentTab();
    if (DocumentTab* tab = tabs_.currentDocument(); tab != nullptr && tabs_.isVisible()) {
        tab->page().setFocus();
    }
}

const void* Presentation::subject() const {
    DocumentTab* tab = tabs_.currentDocument();
    if (!presenting_->isChecked() || tabs_.currentLesson() != nullptr) {
        return presenting_->isChecked() ? tabs_.currentLesson() : nullptr;
    }
    if (tab == nullptr || tab->mode() != Mode::Watch) {
        return nullptr;
    }
    return tab->model().isGadget() ? static_cast<const void*>(tab) : tab->model().chain().get();
}

void Presentation::setUpStage() {
    DocumentTab* tab = tabs_.currentDocument();
    if (const LessonTab* lesson = tabs_.currentLesson()) {
        stage_ = new LectureView(lectureOf(catalog_, lesson->lesson()), lesson->pageIndex());
    } else if (tab->lab() != nullptr) {
        stage_ = new LectureView(lectureOf(catalog_, tab->lab()->gadget()), 0);
    } else {
        const std::vector<StepGroup> groups = outlineOf(*tab->model().chain());
        const Stepper* stepper = tab->watchPage()->stepper();
        const auto group = std::ranges::lower_bound(
            groups, stepper != nullptr ? stepper->position() : 1, {}, &StepGroup::last);
        stage_ = new LectureView(lectureOf(catalog_, tab->model().chain()),
                                 static_cast<int>(group - groups.begin()));
    }
    stagedTab_ = tabs_.currentWidget();
    middle_.addWidget(stage_);
    connect(stage_, &LectureView::stepped, this, &Presentation::showNotes);
}

void Presentation::catchUp() {
    const int section = stage_->sectionIndex();
    auto* lesson = qobject_cast<LessonTab*>(stagedTab_);
    auto* tab = qobject_cast<DocumentTab*>(stagedTab_);
    if (lesson != nullptr && lesson->pageIndex() != section) {
        lesson->turnTo(section);
    } else if (tab != nullptr && tab->model().chain().get() == staged_) {
        const std::vector<StepGroup> groups = outlineOf(*tab->model().chain());
        section < countOf(groups) ? tab->watchPage()->seek(groups[section].first)
                                  : tab->watchPage()->finish();
    }
}

void Presentation::arrangeCurrentTab() {
    if (stage_ != nullptr && middle_.currentWidget() == stage_ &&
        (live_->isChecked() || subject() != staged_)) {
        // This comes first, because catching up leads back here.
        middle_.setCurrentWidget(&tabs_);
        const QScopedValueRollback leaving(isLeavingStage_, true);
        catchUp();
    }
    if (isLeavingStage_) {
        return;
    }
    if (const void* wanted = subject(); std::exchange(staged_, wanted) != wanted) {
        if (stage_ != nullptr) {
            stage_->disconnect(this);
            std::exchange(stage_, nullptr)->deleteLater();
        }
        if (wanted != nullptr) {
            setUpStage();
        }
    }
    const bool isStaged = stage_ != nullptr && !live_->isChecked();
    if (isStaged && middle_.currentWidget() != stage_) {
        const LessonTab* lesson = tabs_.currentLesson();
        if (lesson != nullptr && lesson->pageIndex() != stage_->sectionIndex()) {
            stage_->turnTo(lesson->pageIndex());
        }
        middle_.setCurrentWidget(stage_);
        stage_->setFocus();
    }
    live_->setVisible(stage_ != nullptr);
    for (QAction* control : liveControls_) {
        control->setVisible(!isStaged && tabs_.currentDocument() != nullptr);
    }
    if (controls_->isVisible()) {
        revealControls();
    }
    if (spotlight_ != nullptr) {
        spotlight_->raise();
    }
    arrangePanels();
    showNotes();
}

void Presentation::arrangePanels() {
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
}

void Presentation::turnPage(int key) {
    const int by = key == Qt::Key_PageDown ? 1 : -1;
    if (stage_ != nullptr && live_->isChecked()) {
        annotating_->setChecked(false);
        live_->setChecked(false);
    } else if (stage_ != nullptr) {
        stage_->step(by);
    } else if (LessonTab* lesson = tabs_.currentLesson()) {
        lesson->turnTo(lesson->pageIndex() + by);
    } else if (DocumentTab* tab = tabs_.currentDocument()) {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(&tab->page(), &press);
    }
}

void Presentation::openNotes(bool on) {
    delete notesHolder_;
    if (!on) {
        return;
    }
    notes_ = new NotesPanel;
    connect(notes_, &NotesPanel::keyPassedOn, this, &Presentation::turnPage);
    notesHolder_ = notes_->placeBeside(window_);
    controls_->hide();
    showNotes();
}

void Presentation::showNotes() {
    if (notes_ == nullptr) {
        return;
    }
    SpeakerNotes notes;
    const WatchPage* watch =
        tabs_.currentDocument() != nullptr ? tabs_.currentDocument()->watchPage() : nullptr;
    if (stage_ != nullptr && middle_.currentWidget() == stage_) {
        notes = {stage_->scene().heading, stage_->notes(), stage_->upcoming()};
    } else if (const LessonTab* tab = tabs_.currentLesson()) {
        const int page = tab->pageIndex();
        const Lesson& lesson = tab->lesson();
        notes = {titleOf(lesson, page), QString::fromStdString(lesson.pages[page].notes),
                 page + 1 < countOf(lesson.pages) ? titleOf(lesson, page + 1) : QString()};
    } else if (const Step* step = watch != nullptr ? watch->currentStep() : nullptr) {
        notes = {translated(step->title), translated(step->caption),
                 translated(watch->nextTitle())};
    }
    notes_->showNotes(notes);
}

void Presentation::end() {
    presenting_->setChecked(false);
    delete notesHolder_;
}

}  // namespace gadgetry
