#include "app/gui/lessons/lesson_tab.hpp"

#include <QShortcut>
#include <QUuid>

#include "app/gui/recovery.hpp"
#include "core/teaching/gradebook.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/export/charts.hpp"
#include "widgets/export/picture_view.hpp"
#include "widgets/lecture/lecture.hpp"
#include "widgets/reduction/watch_page.hpp"

namespace gadgetry {

namespace {

Lesson withIds(Lesson lesson) {
    assignIds(lesson);
    return lesson;
}

}  // namespace

LessonView viewOf(Workspace& workspace) {
    LessonView view{workspace.model().document(), std::nullopt, workspace.mode()};
    view.document.proof.reset();
    const WatchPage* watch = workspace.watchPage();
    const Stepper* stepper = watch != nullptr ? watch->stepper() : nullptr;
    view.step = stepper != nullptr && stepper->current() ? stepper->position() : 0;
    // A demonstration shows the gadget's rig, whose coordinates are others.
    if (const Canvas* canvas = workspace.page().boardCanvas();
        canvas != nullptr && (view.mode == Mode::Draw || !view.document.design)) {
        view.zoom = canvas->zoom();
    }
    return view;
}

LessonTab::LessonTab(const Catalog& catalog, Lesson lesson, FileOrigin origin, QString recoverySlot)
    : catalog_(catalog),
      lesson_(withIds(std::move(lesson))),
      origin_(std::move(origin)),
      recoverySlot_(std::move(recoverySlot)),
      progress_(catalog, lesson_),
      title_(makeLabel({}, "headline")),
      notice_(makeLabel({}, "warning")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(1);
    row->addWidget(column_);
    auto* right = new QVBoxLayout;
    row->addLayout(right, 1);
    notice_->setObjectName("lessonNotice");
    notice_->setContentsMargins(14, 8, 14, 8);
    right->addWidget(notice_);
    notice_->hide();
    preview_->setObjectName("lessonPreview");
    auto* sheet = new QWidget;
    (new QVBoxLayout(sheet))->addWidget(preview_);
    right->addWidget(previewArea_ = scrolling(sheet));
    previewArea_->setFixedHeight(110);
    right->addLayout(stage_, 1);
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
        turnTo(index);
        markModified();
    });
    connect(form_, &LessonForm::captureRequested, this, [this] { capture(&LessonPage::view); });
    connect(form_, &LessonForm::answerCaptureRequested, this,
            [this] { capture(&LessonPage::answer); });
    constexpr int typingPause = 120;
    previewTimer_.setSingleShot(true);
    previewTimer_.setInterval(typingPause);
    connect(&previewTimer_, &QTimer::timeout, this, [this] {
        listPages();
        if (isEditing()) {
            showText();
        }
    });
    copyTimer_.setSingleShot(true);
    copyTimer_.setInterval(Recovery::delay);
    connect(&copyTimer_, &QTimer::timeout, this, &LessonTab::keepCopy);
    // Who has reached the end starts again at the beginning.
    index_ = progress_.lastPage() + 1 < countOf(lesson_.pages) ? progress_.lastPage() : 0;
    setEditing(false);
}

QString LessonTab::name() const {
    return titleOf(lesson_) +
           (lesson_.student ? " · " + QString::fromStdString(*lesson_.student) : "");
}

LessonTab::~LessonTab() {
    clearStage();
    dropCopy();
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
    contents_->setObjectName("lessonContents");
    contents_->setAccessibleName(tr("Pages"));
    contents_->setWordWrap(true);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(
        contents_, &QListWidget::clicked, this,
        [this](const QModelIndex& index) { turnTo(index.row()); }, Qt::QueuedConnection);
    layout->addWidget(contents_, 1);
    layout->addWidget(form_, 1);
    layout->addWidget(saveAnswers_ =
                          makeButton("saveAnswers", {}, this, [this] { saveAnswers(); }));
    saveAnswers_->setVisible(isAssignment());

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
    edit_->setVisible(!isAssignment());
    next_->setProperty("role", "primary");
    save_->setProperty("role", "primary");
}

void LessonTab::setEditing(bool editing) {
    edit_->setChecked(editing);
    edit_->setText(editing ? tr("Done") : tr("Edit"));
    form_->setVisible(editing);
    save_->setVisible(editing);
    for (QWidget* part : std::initializer_list<QWidget*>{back_, next_}) {
        part->setVisible(!editing);
    }
    turnTo(index_);
}

void LessonTab::listPages() {
    pages_->clear();
    contents_->clear();
    int answered = 0;
    for (int index = 0; index < countOf(lesson_.pages); ++index) {
        const LessonPage& page = lesson_.pages[index];
        QString sign;
        if (page.task != Task::None && isAssignment()) {
            const bool isAnswered = progress_.responseTo(page) != nullptr;
            answered += isAnswered ? 1 : 0;
            sign = isAnswered ? "● " : "○ ";
        } else if (page.task != Task::None && !isEditing()) {
            sign = progress_.standingOf(page) == LessonProgress::Standing::Earned ? "✓ " : "";
        }
        const QString entry = sign + titleOf(lesson_, index);
        pages_->addItem(QString("%1/%2  ").arg(index + 1).arg(lesson_.pages.size()) + entry);
        contents_->addItem(QString("%1  ").arg(index + 1) + entry);
    }
    pages_->setCurrentIndex(index_);
    contents_->setCurrentRow(index_);
    saveAnswers_->setText(
        tr("Save my answers (%1 of %2)…").arg(answered).arg(taskPagesOf(lesson_).size()));
}

void LessonTab::forgetProgress() {
    clearStage();
    progress_.forget();
    turnTo(0);
}

void LessonTab::markModified() {
    // A changed copy of a built-in lesson must not pass for that lesson when answers are marked.
    if (!std::exchange(modified_, true) && origin_.path.isEmpty() && !isAssignment()) {
        lesson_.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
        progress_ = LessonProgress(catalog_, lesson_);
    }
    previewTimer_.start();
    if (!copyTimer_.isActive()) {
        copyTimer_.start();
    }
    emit titleChanged();
}

void LessonTab::capture(std::optional<LessonView> LessonPage::* part) {
    if (board_ != nullptr) {
        form_->keepView(part, viewOf(*board_));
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
    progress_.setLastPage(index_);
    if (isAssignment()) {
        notice_->hide();
    }
    clearStage();
    if (page.plot != nullptr) {
        showPlot(*page.plot);
        showTask(readingLayout_);
    } else if (const Response* given = isAssignment() ? progress_.responseTo(page) : nullptr;
               page.view && given != nullptr && given->drawing) {
        showView({*given->drawing, std::nullopt, page.view->mode}, false);
    } else if (page.view) {
        showView(*page.view, false);
    }
    showText();
    emit turned();
}

Prose LessonTab::proseOfPage() const {
    const LessonPage& page = lesson_.pages[index_];
    const Prose text(QString::fromStdString(page.text),
                     std::make_shared<const PictureFiles>(lesson_.pictures));
    // While it is being written, the task is shown as words.
    return isEditing() && page.task != Task::None ? text.followedBy(questionOf(page)) : text;
}

void LessonTab::showText() {
    const LessonPage& page = lesson_.pages[index_];
    const bool wordsOnly = !page.view && page.plot == nullptr;
    reading_->setVisible(!wordsOnly && !isEditing());
    contents_->setVisible(wordsOnly && !isEditing());
    previewArea_->setVisible(!wordsOnly && isEditing());
    if (wordsOnly) {
        showWordsAlone();
    } else {
        title_->setText(titleOf(lesson_, index_));
        (isEditing() ? preview_ : text_)->setProse(proseOfPage());
    }
}

void LessonTab::showWordsAlone() {
    clearStage();
    auto* sheet = new QWidget;
    auto* lines = new QVBoxLayout(sheet);
    lines->setContentsMargins(70, 20, 70, 20);
    lines->setSpacing(18);
    lines->addStretch(2);
    lines->addWidget(makeLabel(titleOf(lesson_, index_), "title"));
    auto* words = new ProseView(20);
    words->setObjectName("lessonText");
    words->setProse(proseOfPage());
    lines->addWidget(words);
    if (isEditing() && words->prose().empty()) {
        lines->addWidget(makeLabel(tr("Write this page on the left. To add a board, set it up in "
                                      "any tab and choose Lesson ▸ Add This View to My Lesson."),
                                   "lead"));
    }
    lines->addStretch(3);
    showTask(lines);
    stage_->addWidget(scrolling(sheet));
}

/// Before the layout's last stretch.
void LessonTab::showTask(QBoxLayout* layout) {
    const LessonPage& page = lesson_.pages[index_];
    if (page.task == Task::None || isEditing() || (!isQuestion(page.task) && board_ == nullptr)) {
        return;
    }
    task_ = new TaskPanel(catalog_, page, proseOfPage(), progress_, board_);
    layout->insertWidget(layout->count() - 1, task_);
    connect(task_, &TaskPanel::progressed, this, &LessonTab::listPages);
    // Queued, because both delete the panel whose button is being pressed.
    connect(
        task_, &TaskPanel::restartRequested, this, [this] { turnTo(index_); },
        Qt::QueuedConnection);
    connect(
        task_, &TaskPanel::answerRequested, this,
        [this] {
            if (const std::optional<LessonView>& answer = lesson_.pages[index_].answer) {
                clearStage();
                showView(*answer, true);
                emit turned();
            }
        },
        Qt::QueuedConnection);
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

void LessonTab::showView(const LessonView& view, bool isAnswer) {
    board_ =
        new DocumentTab(catalog_, view.document, view.reduction ? Mode::Watch : view.mode, {}, {});
    stage_->addWidget(board_);
    if (isAssignment() && lesson_.pages[index_].task != Task::None) {
        board_->withholdHelp();
    }
    connect(board_, &Workspace::pageChanged, this, &LessonTab::choosePanels);
    choosePanels();
    emit boardMade(board_);
    if (view.reduction) {
        board_->model().reduce(*view.reduction, LargeBoards::Build);
    }
    if (!board_->model().pending()) {
        boardIsReady(view, isAnswer);
        return;
    }
    connect(
        &board_->model(), &DocumentModel::pendingChanged, this,
        [this, view, isAnswer] { boardIsReady(view, isAnswer); }, Qt::SingleShotConnection);
}

void LessonTab::boardIsReady(const LessonView& view, bool isAnswer) {
    board_->setMode(view.mode);
    if (const std::shared_ptr<const Chain>& chain = board_->model().chain()) {
        board_->watchPage()->seek(stepOf(view, *chain));
    }
    if (view.reduction) {
        board_->model().annotate(view.document.annotations);
    }
    connect(&board_->model(), &DocumentModel::annotated, this, [this, isAnswer] {
        LessonPage& annotated = lesson_.pages[index_];
        if (std::optional<LessonView>& shown = isAnswer ? annotated.answer : annotated.view) {
            shown->document.annotations = board_->model().document().annotations;
            markModified();
        }
    });
    if (view.zoom) {
        // Once the canvas has its size.
        QTimer::singleShot(0, board_, [board = board_, zoom = *view.zoom] {
            if (Canvas* canvas = board->page().boardCanvas()) {
                canvas->setZoom(zoom);
            }
        });
    }
    const LessonPage& page = lesson_.pages[index_];
    if (page.task == Task::None && !page.text.empty()) {
        // The page's text has said what the gadget is for.
        for (DemonstrationView* demonstration : board_->findChildren<DemonstrationView*>()) {
            demonstration->hideIdea();
        }
    }
    if (page.tellsStrategy && page.task == Task::None && !isEditing() && !view.document.design) {
        board_->solve();
    }
    showTask(readingLayout_);
    if (isAnswer && task_ != nullptr) {
        task_->markDrawing();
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
    if (board_->model().isGadget() && !left) {
        // A demonstration needs the room, and nothing of the lab's panel.
        board_->showPanels(false, false);
        return;
    }
    board_->showPanels(left, engineWanted_ && !hasTask && (roomy || !left));
}

void LessonTab::wantEngine(bool wanted) {
    engineWanted_ = wanted;
    choosePanels();
}

void LessonTab::resizeEvent(QResizeEvent* /*event*/) {
    column_->setFixedWidth(std::max(300, width() * 26 / 100));
    choosePanels();
}

}  // namespace gadgetry
