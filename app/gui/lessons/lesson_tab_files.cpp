#include <QDir>
#include <QFileInfo>
#include <QInputDialog>

#include "app/gui/blocking_job.hpp"
#include "app/gui/lessons/lesson_check.hpp"
#include "app/gui/lessons/lesson_tab.hpp"
#include "app/gui/recovery.hpp"
#include "core/base/file.hpp"
#include "core/teaching/homework.hpp"
#include "core/teaching/lesson_file.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void LessonTab::dropCopy() {
    copyTimer_.stop();
    Recovery::discard(recoverySlot_);
}

void LessonTab::keepCopy() {
    if (!modified_) {
        dropCopy();
    } else {
        static_cast<void>(Recovery::keep(recoverySlot_, origin_, writeLesson(lesson_)));
    }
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
    pointOutFaults();
    emit saved(path);
    emit titleChanged();
    return true;
}

bool LessonTab::confirmClose() {
    if (isAssignment() && writeAnswers(progress_.answers()) != savedAnswers_ &&
        !askToSave(this, tr("My answers, to hand in"), [this] { return saveAnswers(); })) {
        return false;
    }
    return !modified_ || askToSave(this, name(), [this] { return save(); });
}

void LessonTab::notify(const QString& text, const char* role) {
    notice_->setText(text);
    setRole(notice_, role);
    notice_->show();
}

void LessonTab::pointOutFaults() {
    constexpr int mostShown = 3;
    notice_->hide();
    if (isAssignment()) {
        return;
    }
    checker_.start(
        {}, [lesson = lesson_](JobContext& job) { return faultsOfLesson(lesson, job.budget); },
        [this](const QStringList& faults) {
            QStringList lines = faults.mid(0, mostShown);
            if (faults.size() > mostShown) {
                lines << tr("Further problems: %1.").arg(faults.size() - mostShown);
            }
            if (!faults.empty()) {
                notify(tr("The lesson is saved, but needs mending.") + "\n" + lines.join('\n'),
                       "warning");
            }
        });
}

bool LessonTab::saveAnswersTo(const QString& path, const QString& student) {
    AnswerFile file = progress_.answers();
    file.student = student.toStdString();
    const Status written = writeReadableFile(path.toStdString(), writeAnswers(file));
    if (!written) {
        reportError(this, tr("The answers were not saved."), written.error());
        return false;
    }
    savedAnswers_ = writeAnswers(progress_.answers());
    notify(tr("Your answers are saved. Hand in the file %1").arg(path), "good");
    return true;
}

bool LessonTab::saveAnswers() {
    const QString title = tr("Save My Answers");
    const QString student =
        lesson_.student ? QString::fromStdString(*lesson_.student)
                        : QInputDialog::getText(this, title, tr("Your name:")).trimmed().left(60);
    if (student.isEmpty()) {
        return false;
    }
    const QString stem = QString::fromStdString(fileStemsFor({student.toStdString()}).front());
    const QString path =
        askWhereToSave(this, title, QFileInfo(origin_.path).dir().filePath(stem + answersExtension),
                       {tr("Answers (*.answers)")});
    return !path.isEmpty() && saveAnswersTo(path, student);
}

}  // namespace gadgetry
