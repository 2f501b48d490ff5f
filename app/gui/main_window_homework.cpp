#include <QFileDialog>

#include "app/gui/blocking_job.hpp"
#include "app/gui/lessons/assignment_dialog.hpp"
#include "app/gui/lessons/marks_tab.hpp"
#include "app/gui/main_window.hpp"
#include "core/base/file.hpp"

namespace gadgetry {
namespace {

struct HandedIn {
    std::vector<std::filesystem::path> files;
    /// The lesson that most of them answer.
    std::string lessonId;
};

HandedIn lookThrough(const Catalog& catalog, const std::vector<std::filesystem::path>& paths) {
    HandedIn found{filesHandedIn(paths), {}};
    std::map<std::string, int> filesOfLesson;
    for (const std::filesystem::path& file : found.files) {
        const Result<AnswerFile> answers =
            guarded([&] { return orRefuse(readAnswers(catalog, orRefuse(readTextFile(file)))); });
        if (answers && ++filesOfLesson[answers->lessonId] > filesOfLesson[found.lessonId]) {
            found.lessonId = answers->lessonId;
        }
    }
    if (found.lessonId.empty()) {
        refuse(msg("homework", "There are no answer files there."));
    }
    return found;
}

}  // namespace

bool isHandedIn(const QString& path) {
    return QFileInfo(path).isDir() || extensionOf(path.toStdString()) == answersExtension;
}

void MainWindow::addHomeworkCommands(QMenu* menu) {
    QAction* assign =
        menu->addAction(tr("&Export an Assignment…"), this, &MainWindow::exportAssignment);
    menu->addAction(tr("&Mark a Folder of Answers…"), this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Mark a Folder of Answers"));
            !folder.isEmpty()) {
            markAnswers({folder});
        }
    });
    QAction* save =
        menu->addAction(tr("&Save My Answers…"), this, [this] { currentLesson()->saveAnswers(); });
    QAction* forget = menu->addAction(tr("&Forget My Progress"), this,
                                      [this] { currentLesson()->forgetProgress(); });
    assign->setObjectName("exportAssignment");
    forget->setObjectName("forgetProgress");
    const auto enable = [=, this] {
        const LessonTab* lesson = currentLesson();
        save->setEnabled(lesson != nullptr);
        for (QAction* action : {assign, forget}) {
            action->setEnabled(lesson != nullptr && !lesson->isAssignment());
        }
    };
    connect(tabs_, &QTabWidget::currentChanged, menu, enable);
    enable();
}

/// Marking needs the lesson as it was handed out, so it is saved first.
void MainWindow::exportAssignment() {
    LessonTab* tab = currentLesson();
    if (tab == nullptr || (tab->isModified() && !tab->save())) {
        return;
    }
    Result<Homework> homework =
        runBlocking(this, tr("Opening…"), [lesson = tab->lesson()](JobContext& job) {
            return guarded([&] { return Homework(lesson, job.budget); });
        });
    if (homework) {
        (new AssignmentDialog(catalog_, std::move(*homework), tab->path(), this))->open();
    } else {
        reportError(this, tr("No assignment was made."), homework.error());
    }
}

std::optional<Lesson> MainWindow::lessonWithId(const std::string& id) {
    QList<LessonTab*> open = tabs_->lessons();
    if (currentLesson() != nullptr) {
        open.prepend(currentLesson());
    }
    for (const LessonTab* tab : open) {
        if (tab->lesson().id == id && !tab->isAssignment()) {
            return tab->lesson();
        }
    }
    if (const auto builtIn = std::ranges::find(lessons_.builtIn(), id, &Lesson::id);
        builtIn != lessons_.builtIn().end()) {
        return *builtIn;
    }
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Which Lesson Do These Files Answer?"), {}, tr("Lesson (*.lesson)"));
    const LessonTab* chosen =
        path.isEmpty() ? nullptr : lessons_.openFile(path, FileOrigin::of(path));
    return chosen != nullptr ? std::optional(chosen->lesson()) : std::nullopt;
}

bool MainWindow::markAnswers(const QStringList& paths) {
    std::vector<std::filesystem::path> given;
    for (const QString& path : paths) {
        given.emplace_back(path.toStdString());
    }
    const Result<HandedIn> found =
        runBlocking(this, tr("Opening…"), [catalog = catalog_, given](JobContext&) {
            return guarded([&] { return lookThrough(catalog, given); });
        });
    if (!found) {
        reportError(this, tr("Nothing was marked."), found.error());
        return false;
    }
    std::optional<Lesson> lesson = lessonWithId(found->lessonId);
    if (!lesson) {
        return false;
    }
    auto* tab = new MarksTab(catalog_, std::move(*lesson), found->files);
    connect(tab, &MarksTab::workRequested, this,
            [this](const Document& work, Mode mode) { openDocument(work, mode); });
    insertTab(tab);
    showTitle(tab, tr("Marks"), false, {});
    return true;
}

}  // namespace gadgetry
