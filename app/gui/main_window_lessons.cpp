#include <QMenuBar>
#include <QStatusBar>

#include "app/gui/blocking_job.hpp"
#include "app/gui/export_dialog.hpp"
#include "app/gui/main_window.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void MainWindow::addLessonMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Lesson"));
    for (const Lesson& lesson : builtInLessons()) {
        menu->addAction(asButtonText(QString::fromStdString(lesson.title)), this,
                        [this, &lesson] { openLesson(lesson); });
    }
    menu->addSeparator();
    menu->addAction(tr("&New Lesson"), this, [this] { newLesson(); });
    addCommand(menu, tr("&Add This View to My Lesson"), QKeySequence("Ctrl+Shift+L"),
               [this](DocumentTab& tab) { addToLesson(tab); });
    menu->addSeparator();
    addPresentingCommands(menu);
}

LessonTab* MainWindow::openLesson(Lesson lesson, const FileOrigin& origin,
                                  const QString& recoverySlot) {
    auto* tab = new LessonTab(std::move(lesson), origin,
                              recoverySlot.isEmpty() ? recovery_.newSlot(".lesson") : recoverySlot);
    connect(tab, &LessonTab::boardMade, this, &MainWindow::serve);
    connect(tab, &LessonTab::turned, this, &MainWindow::updateCommands);
    connect(tab, &LessonTab::saved, this, &MainWindow::noteRecentFile);
    connect(tab, &LessonTab::titleChanged, this,
            [this, tab] { showTitle(tab, tab->name(), tab->isModified(), tab->path()); });
    if (tab->board() != nullptr) {
        serve(tab->board());
    }
    insertTab(tab);
    showTitle(tab, tab->name(), false, origin.path);
    return tab;
}

LessonTab* MainWindow::openLessonFile(const QString& file, const FileOrigin& origin,
                                      const QString& recoverySlot) {
    Result<Lesson> lesson =
        runBlocking(this, tr("Opening…"),
                    [path = file.toStdString()](JobContext&) { return loadLesson(path); });
    if (!lesson) {
        reportError(this, tr("The file was not opened."), lesson.error());
        return nullptr;
    }
    return openLesson(std::move(*lesson), origin, recoverySlot);
}

LessonTab* MainWindow::newLesson() {
    const std::string title = tr("My lesson").toStdString();
    const QString help =
        tr("Write this page on the left. To add a board, set it up in any tab and choose Lesson ▸ "
           "Add This View to My Lesson.");
    LessonTab* tab = openLesson({title, {{title, help.toStdString()}}});
    tab->setEditing(true);
    return tab;
}

/// The lesson is the last one that is being edited, or else a new one.
void MainWindow::addToLesson(DocumentTab& tab) {
    LessonPage page{.title = tab.name().toStdString(), .view = viewOf(tab)};
    LessonTab* lesson = nullptr;
    for (int index = 0; index < tabs_->count(); ++index) {
        auto* open = qobject_cast<LessonTab*>(tabs_->widget(index));
        lesson = open != nullptr && (open->isEditing() || open->isModified()) ? open : lesson;
    }
    if (lesson == nullptr) {
        lesson = openLesson({tr("My lesson").toStdString(), {std::move(page)}});
        lesson->markModified();
    } else if (countOf(lesson->lesson().pages) < mostLessonPages) {
        lesson->addPage(std::move(page));
    }
    tabs_->setCurrentWidget(lesson);
    lesson->setEditing(true);
}

void MainWindow::exportCurrent() {
    DocumentTab* tab = currentTab();
    Exportable things = tab != nullptr ? tab->exportable() : Exportable();
    if (const LessonTab* lesson = currentLesson()) {
        things.lesson = lesson->lesson();
    }
    (new ExportDialog(std::move(things), tab != nullptr ? tab->suggestedPath() : QString(), this))
        ->open();
}

}  // namespace gadgetry
