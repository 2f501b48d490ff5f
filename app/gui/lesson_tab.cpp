#include "app/gui/lesson_tab.hpp"

#include <QShortcut>

#include "app/gui/blocking_job.hpp"
#include "app/gui/recovery.hpp"
#include "core/base/file.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/export/charts.hpp"
#include "widgets/export/picture_view.hpp"
#include "widgets/reduction/watch_page.hpp"

namespace gadgetry {

LessonView viewOf(Workspace& workspace) {
    LessonView view{workspace.model().document(), std::nullopt, workspace.mode()};
    view.document.proof.reset();
    const WatchPage* watch = workspace.watchPage();
    const Stepper* stepper = watch != nullptr ? watch->stepper() : nullptr;
    view.step = stepper != nullptr && stepper->current() ? stepper->position() : 0;
    return view;
}

LessonTab::LessonTab(const Catalog& catalog, Lesson lesson, FileOrigin origin, QString recoverySlot)
    : catalog_(catalog),
      lesson_(std::move(lesson)),
      origin_(std::move(origin)),
      recoverySlot_(std::move(recoverySlot)),
      title_(makeLabel({}, "headline")),
      text_(makeLabel({}, "caption")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(1);
    row->addWidget(column_);
    row->addLayout(stage_, 1);
    addColumn();

    for (const auto& [key, steps] :
         {std::pair(Qt::Key_PageUp, -1), std::pair(Qt::Key_PageDown, 1)}) {
        new QShortcut(key, this, this, [this, by = steps] {
            if (index_ + by >= 0 && index_ + by < countOf(lesson_.pages)) {
                turnTo(index_ + by);
            }
        });
    }
    connect(form_, &LessonForm::changed, this, &LessonTab::markModified);
    connect(form_, &LessonForm::rearranged, this, [this](int index) {
        passed_.clear();
        turnTo(index);
        markModified();
    });
    connect(form_, &LessonForm::captureRequested, this, [this] { capture(&LessonPage::view); });
    connect(form_, &LessonForm::answerCaptureRequested, this,
            [this] { capture(&LessonPage::answer); });
    copyTimer_.setSingleShot(true);
    copyTimer_.setInterval(Recovery::delay);
    connect(&copyTimer_, &QTimer::timeout, this, &LessonTab::keepCopy);
    setEditing(false);
}

LessonTab::~LessonTab() {
    clearStage();
    dropCopy();
}

void LessonTab::dropCopy() {
    copyTimer_.stop();
    Recovery::discard(recoverySlot_);
}

void LessonTab::addColumn() {
    column_->setProperty("role", "panel");
    auto* layout = new QVBoxLayout(column_);
    layout->setContentsMargins(14, 12, 14, 10);
    pages_->setObjectName("lessonPages");
    pages_->setAccessibleName(tr("Pages"));
    pages_->setMaxVisibleItems(20);
    pages_->setFocusPolicy(Qt::TabFocus);
    connect(pages_, &QComboBox::activated, this, &LessonTab::turnTo);
    layout->addWidget(pages_);

    auto* content = new QWidget;
    readingLayout_ = new QVBoxLayout(content);
    readingLayout_->setContentsMargins(0, 4, 0, 0);
    readingLayout_->addWidget(title_);
    readingLayout_->addWidget(text_);
    readingLayout_->addStretch();
    text_->setObjectName("lessonText");
    layout->addWidget(reading_ = scrolling(content), 1);
    layout->addWidget(form_, 1);

    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    buttons->addWidget(edit_ = makeButton("editLesson", tr("Edit"), this,
                                          [this] { setEditing(edit_->isChecked()); }));
    buttons->addWidget(save_ = makeButton("saveLesson", tr("Save"), this, [this] { save(); }));
    buttons->addWidget(
        back_ = makeButton("previousPage", tr("Back"), this, [this] { turnTo(index_ - 1); }));
    buttons->addWidget(
        next_ = makeButton("nextPage", tr("Next"), this, [this] { turnTo(index_ + 1); }));
    edit_->setCheckable(true);
    next_->setProperty("role", "primary");
    save_->setProperty("role", "primary");
}

void LessonTab::setEditing(bool editing) {
    edit_->setChecked(editing);
    edit_->setText(editing ? tr("Done") : tr("Edit"));
    form_->setVisible(editing);
    save_->setVisible(editing);
    for (QWidget* part : std::initializer_list<QWidget*>{reading_, back_, next_}) {
        part->setVisible(!editing);
    }
    turnTo(index_);
}

void LessonTab::listPages() {
    pages_->clear();
    for (int index = 0; index < countOf(lesson_.pages); ++index) {
        pages_->addItem(QString("%1/%2  %3%4")
                            .arg(QString::number(index + 1), QString::number(lesson_.pages.size()),
                                 passed_.contains(index) ? "✓ " : "",
                                 QString::fromStdString(lesson_.pages[index].title)));
    }
    pages_->setCurrentIndex(index_);
}

void LessonTab::markModified() {
    modified_ = true;
    listPages();
    showText();
    if (!copyTimer_.isActive()) {
        copyTimer_.start();
    }
    emit titleChanged();
}

void LessonTab::keepCopy() {
    if (!modified_) {
        dropCopy();
    } else {
        static_cast<void>(Recovery::keep(recoverySlot_, origin_, writeLesson(lesson_)));
    }
}

void LessonTab::addPage(LessonPage page) {
    lesson_.pages.insert(lesson_.pages.begin() + index_ + 1, std::move(page));
    passed_.clear();
    turnTo(index_ + 1);
    markModified();
}

void LessonTab::capture(std::optional<LessonView> LessonPage::* part) {
    if (board_ != nullptr) {
        lesson_.pages[index_].*part = viewOf(*board_);
        markModified();
    }
}

void LessonTab::clearStage() {
    plotter_.cancel();
    delete std::exchange(task_, nullptr);
    if (DocumentTab* old = std::exchange(board_, nullptr)) {
        old->disconnect(this);
        old->model().disconnect(this);
        old->stop();
    }
    clearLayout(stage_);
}

void LessonTab::turnTo(int index) {
    index_ = std::clamp(index, 0, countOf(lesson_.pages) - 1);
    const LessonPage& page = lesson_.pages[index_];
    listPages();
    form_->showPage(index_);
    back_->setEnabled(index_ > 0);
    next_->setEnabled(index_ + 1 < countOf(lesson_.pages));
    clearStage();
    if (page.plot != nullptr) {
        showPlot(*page.plot);
    } else if (page.view) {
        showView(*page.view);
    }
    showText();
    emit turned();
}

void LessonTab::showText() {
    const LessonPage& page = lesson_.pages[index_];
    const bool wordsOnly = !page.view && page.plot == nullptr;
    title_->setText(wordsOnly ? name() : QString::fromStdString(page.title));
    text_->setText(wordsOnly
                       ? tr("Turn the pages with the buttons below, or with Page Up and Page Down.")
                       : QString::fromStdString(page.text));
    if (wordsOnly) {
        showTitlePage();
    }
}

void LessonTab::showTitlePage() {
    const LessonPage& page = lesson_.pages[index_];
    auto* sheet = new QWidget;
    auto* lines = new QVBoxLayout(sheet);
    lines->setContentsMargins(width() / 14, 20, width() / 14, 20);
    lines->setSpacing(18);
    lines->addStretch(2);
    lines->addWidget(makeLabel(QString::fromStdString(page.title), "title"));
    lines->addWidget(makeLabel(QString::fromStdString(page.text), "prose"));
    lines->addStretch(3);
    clearLayout(stage_);
    stage_->addWidget(scrolling(sheet));
}

void LessonTab::showPlot(const Route& route) {
    constexpr double patience = 20;
    QLabel* waiting = makeLabel(tr("Building boards of growing size…"), "muted");
    waiting->setAlignment(Qt::AlignCenter);
    stage_->addWidget(waiting);
    plotter_.start(
        {.seconds = patience}, [&route](JobContext& job) { return sampleSizes(route, job.budget); },
        [this](const std::vector<SizeSample>& samples) {
            auto* view = new PictureView;
            view->setObjectName("sizePlot");
            view->setPicture(pictureOfSizes(samples));
            clearLayout(stage_);
            stage_->addWidget(view);
        });
}

void LessonTab::showView(const LessonView& view, const std::optional<Document>& set) {
    board_ =
        new DocumentTab(catalog_, view.document, view.reduction ? Mode::Watch : view.mode, {}, {});
    stage_->addWidget(board_);
    connect(board_, &Workspace::pageChanged, this, &LessonTab::choosePanels);
    choosePanels();
    emit boardMade(board_);
    if (view.reduction) {
        board_->model().reduce(*view.reduction, LargeBoards::Build);
    }
    if (!board_->model().pending()) {
        boardIsReady(view, set);
        return;
    }
    connect(
        &board_->model(), &DocumentModel::pendingChanged, this,
        [this, view, set] { boardIsReady(view, set); }, Qt::SingleShotConnection);
}

void LessonTab::boardIsReady(const LessonView& view, const std::optional<Document>& set) {
    board_->setMode(view.mode);
    if (const std::shared_ptr<const Chain>& chain = board_->model().chain()) {
        board_->watchPage()->seek(stepOf(view, *chain));
    }
    if (view.reduction) {
        board_->model().annotate(view.document.annotations);
    }
    connect(&board_->model(), &DocumentModel::annotated, this, [this, isAnswer = set.has_value()] {
        LessonPage& annotated = lesson_.pages[index_];
        if (std::optional<LessonView>& shown = isAnswer ? annotated.answer : annotated.view) {
            shown->document.annotations = board_->model().document().annotations;
            markModified();
        }
    });
    const LessonPage& page = lesson_.pages[index_];
    if (page.task == Task::None || isEditing()) {
        return;
    }
    task_ = new TaskPanel(page.task, page.answer.has_value(), *board_);
    readingLayout_->insertWidget(readingLayout_->count() - 1, task_);
    connect(task_, &TaskPanel::passed, this, [this] {
        passed_.insert(index_);
        listPages();
    });
    // Queued, because both delete the panel whose button is being pressed.
    connect(
        task_, &TaskPanel::restartRequested, this, [this] { turnTo(index_); },
        Qt::QueuedConnection);
    connect(
        task_, &TaskPanel::answerRequested, this,
        [this, original = set.value_or(task_->set())] {
            if (const std::optional<LessonView>& answer = lesson_.pages[index_].answer) {
                clearStage();
                showView(*answer, original);
                emit turned();
            }
        },
        Qt::QueuedConnection);
    if (set) {
        task_->markAnswerTo(*set);
    }
}

/// There is room for one panel beside the text. The engine's would give a task away.
void LessonTab::choosePanels() {
    constexpr int wideEnoughForBoth = 1700;
    if (board_ == nullptr) {
        return;
    }
    const bool hasTask = lesson_.pages[index_].task != Task::None;
    const bool roomy = width() >= wideEnoughForBoth && !window()->isFullScreen();
    const std::optional<LessonView>& view = lesson_.pages[index_].view;
    if (view && view->document.freedom != Freedom() && !hasTask) {
        // The page is about Complete or Shrink, which are in the lab's panel.
        board_->showPanels(roomy, true);
        return;
    }
    const bool left = board_->mode() == Mode::Draw || roomy;
    board_->showPanels(left, engineWanted_ && !hasTask && (roomy || !left));
}

void LessonTab::wantEngine(bool wanted) {
    engineWanted_ = wanted;
    choosePanels();
}

void LessonTab::resizeEvent(QResizeEvent* /*event*/) {
    column_->setFixedWidth(std::max(300, width() * (window()->isFullScreen() ? 26 : 20) / 100));
    choosePanels();
}

bool LessonTab::save() {
    return origin_.path.isEmpty() ? saveAs() : saveTo(origin_.path);
}

bool LessonTab::saveAs() {
    const QString path =
        askWhereToSave(this, tr("Save As"), origin_.path, {tr("Lesson (*.lesson)")});
    return !path.isEmpty() && saveTo(path);
}

bool LessonTab::saveTo(const QString& path) {
    if (const Replacing choice = askIfChanged(this, origin_, path); choice != Replacing::Replace) {
        return choice == Replacing::SaveElsewhere && saveAs();
    }
    const Status written = runBlocking(
        this, tr("Saving…"), [lesson = lesson_, file = path.toStdString()](JobContext& job) {
            return guarded([&] {
                return orRefuse(writeReadableFile(file, writeLessonWithBoards(lesson, job.budget)));
            });
        });
    if (!written) {
        reportError(this, tr("The lesson was not saved."), written.error());
        return false;
    }
    origin_ = FileOrigin::of(path);
    modified_ = false;
    keepCopy();
    emit saved(path);
    emit titleChanged();
    return true;
}

bool LessonTab::confirmClose() {
    return !modified_ || askToSave(this, name(), [this] { return save(); });
}

}  // namespace gadgetry
