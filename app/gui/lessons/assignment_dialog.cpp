#include "app/gui/lessons/assignment_dialog.hpp"

#include <QFileDialog>

#include "app/gui/file_dialogs.hpp"
#include "core/base/file.hpp"
#include "core/teaching/lesson_file.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/publishing/web_page.hpp"

namespace gadgetry {
namespace {

struct Handout {
    std::string student;
    std::filesystem::path path;
};

void writeHandout(const Catalog& catalog, const Homework& homework, const Handout& handout,
                  Budget& budget) {
    const Lesson assignment = homework.assignmentFor(handout.student, budget);
    if (isLessonPath(handout.path)) {
        orRefuse(writeReadableFile(handout.path, writeLessonWithBoards(assignment, budget)));
    } else {
        orRefuse(writeBytes(handout.path, webPageOf(lectureOf(catalog, assignment), Ink::Colour,
                                                    budget, [](int, int) {})));
    }
}

}  // namespace

AssignmentDialog::AssignmentDialog(Catalog catalog, Homework homework, QString lessonPath,
                                   QWidget* parent)
    : QDialog(parent),
      catalog_(std::move(catalog)),
      homework_(std::make_shared<const Homework>(std::move(homework))),
      lessonPath_(std::move(lessonPath)),
      status_(makeLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export an Assignment"));
    setMinimumWidth(560);
    names_->setObjectName("studentNames");
    names_->setAccessibleName(tr("Students, one on each line"));
    names_->setTabChangesFocus(true);
    asWebPage_->setObjectName("asWebPage");
    asLesson_->setObjectName("asLesson");
    asWebPage_->setChecked(true);
    asLesson_->setChecked(true);
    status_->setObjectName("assignmentStatus");
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(summary()));
    column->addWidget(makeLabel(names_->accessibleName(), "section"));
    column->addWidget(names_, 1);
    column->addWidget(asWebPage_);
    column->addWidget(asLesson_);
    column->addWidget(status_);
    column->addWidget(progress_);
    progress_->hide();
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addStretch();
    buttons->addWidget(makeButton("closeAssignment", tr("Close"), this, [this] { close(); }));
    QPushButton* write = makeButton("exportAssignment", tr("Export to a folder…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, windowTitle());
            !folder.isEmpty()) {
            exportTo(folder);
        }
    });
    write->setProperty("role", "primary");
    buttons->addWidget(write);
}

QString AssignmentDialog::summary() const {
    QStringList varying;
    QStringList drawn;
    const std::vector<LessonPage>& pages = homework_->lesson().pages;
    for (int index = 0; index < countOf(pages); ++index) {
        if (homework_->varies(pages[index])) {
            varying << QString::number(index + 1);
        } else if (isDrawn(pages[index].task)) {
            drawn << QString::number(index + 1);
        }
    }
    QStringList sentences = {tr(
        "Each student gets a copy of this lesson without its answers and notes, and hands in a "
        "file of moves, drawings and answers. To mark those, drop their folder on this window.")};
    sentences
        << (varying.empty()
                ? tr("All students get the same tasks.")
                : tr("These pages differ from student to student: %1.").arg(varying.join(", ")));
    if (!drawn.empty()) {
        sentences << tr("These pages ask for a drawing, which a web page cannot take: %1.")
                         .arg(drawn.join(", "));
    }
    return sentences.join("\n\n");
}

void AssignmentDialog::report(const QString& text, const char* role) {
    status_->setText(text);
    setRole(status_, role);
}

void AssignmentDialog::exportTo(const QString& folder) {
    const Result<std::vector<std::string>> students =
        guarded([this] { return readStudents(names_->toPlainText().toStdString()); });
    if (!students) {
        report(translated(students.error().describe()), "bad");
        return;
    }
    std::vector<Handout> handouts;
    int existing = 0;
    const std::vector<std::string> stems = fileStemsFor(*students);
    for (std::size_t index = 0; index < stems.size(); ++index) {
        for (const auto& [box, extension] :
             {std::pair(asLesson_, ".lesson"), std::pair(asWebPage_, ".html")}) {
            const QFileInfo file(QDir(folder), QString::fromStdString(stems[index]) + extension);
            if (box->isChecked() && file.exists() && file == QFileInfo(lessonPath_)) {
                report(tr("That would write over the lesson itself. Choose another folder."),
                       "bad");
                return;
            }
            if (box->isChecked()) {
                handouts.push_back({(*students)[index], file.filePath().toStdString()});
                existing += file.exists() ? 1 : 0;
            }
        }
    }
    if (existing > 0 &&
        askToReplace(this,
                     tr("Files of these names are in that folder already: %1.").arg(existing)) !=
            Replacing::Replace) {
        return;
    }
    report(tr("Exporting…"), "muted");
    progress_->setRange(0, countOf(handouts));
    progress_->setValue(0);
    progress_->show();
    writer_.start(
        {},
        [this, handouts, catalog = catalog_, homework = homework_](JobContext& job) {
            return guarded([&] {
                for (const Handout& handout : handouts) {
                    writeHandout(catalog, *homework, handout, job.budget);
                    job.post([this] { progress_->setValue(progress_->value() + 1); });
                }
                return countOf(handouts);
            });
        },
        [this, folder](const Result<int>& written) {
            progress_->hide();
            written ? report(tr("Done. Files written: %2. They are in %1")
                                 .arg(folder, QString::number(*written)),
                             "good")
                    : report(translated(written.error().describe()), "bad");
        });
}

}  // namespace gadgetry
