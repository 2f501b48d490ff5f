#include "app/gui/lessons/lesson_progress.hpp"

#include <QSettings>

namespace gadgetry {

LessonProgress::LessonProgress(const Catalog& catalog, const Lesson& lesson)
    : group_(QString("lessons/%1").arg(digestOf(lesson.id + "/" + lesson.student.value_or("")))),
      answers_(answerFileFor(lesson)) {
    if (Result<AnswerFile> kept =
            readAnswers(catalog, QSettings().value(group_ + "/answers").toString().toStdString())) {
        answers_.responses = std::move(kept->responses);
    }
}

/// With the stamp, so that a task which the teacher has changed is open again.
QString LessonProgress::keyOfStanding(const LessonPage& page) const {
    return group_ + QString("/%1-").arg(page.id.value) + QString::fromStdString(stampOf(page));
}

LessonProgress::Standing LessonProgress::standingOf(const LessonPage& page) const {
    const QString word = QSettings().value(keyOfStanding(page)).toString();
    if (word.isEmpty()) {
        return Standing::Open;
    }
    return word == "earned" ? Standing::Earned : Standing::Spoiled;
}

void LessonProgress::settle(const LessonPage& page, Standing standing) {
    if (standingOf(page) == Standing::Open) {
        QSettings().setValue(keyOfStanding(page),
                             standing == Standing::Earned ? "earned" : "spoiled");
    }
}

const Response* LessonProgress::responseTo(const LessonPage& page) const {
    const auto saved = answers_.responses.find(page.id);
    return saved != answers_.responses.end() && saved->second.stamp == stampOf(page)
               ? &saved->second.response
               : nullptr;
}

void LessonProgress::note(const LessonPage& page, std::optional<Response> response) {
    answers_.responses.erase(page.id);
    if (response) {
        answers_.responses[page.id] = {stampOf(page), std::move(*response)};
    }
    QSettings().setValue(group_ + "/answers", QString::fromStdString(writeAnswers(answers_)));
}

int LessonProgress::lastPage() const {
    return QSettings().value(group_ + "/page").toInt();
}

void LessonProgress::setLastPage(int index) {
    QSettings().setValue(group_ + "/page", index);
}

void LessonProgress::forget() {
    answers_.responses.clear();
    QSettings().remove(group_);
}

}  // namespace gadgetry
