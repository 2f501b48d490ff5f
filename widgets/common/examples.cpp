#include "widgets/common/examples.hpp"

#include <QCoreApplication>
#include <QDir>

#include "core/base/file.hpp"

namespace gadgetry {

namespace {

std::optional<Document> findExample(const std::string& name) {
    QFile file(":/examples/" + QString::fromStdString(name) + ".gadgetry");
    return file.open(QIODevice::ReadOnly)
               ? std::optional(orRefuse(readDocument(file.readAll().toStdString())))
               : std::nullopt;
}

std::vector<Document> examplesIn(const QString& subfolder) {
    std::vector<Document> examples;
    const QDir folder(":/examples/" + subfolder);
    for (const QString& name : folder.entryList({"*.gadgetry"}, QDir::Files, QDir::Name)) {
        QFile file(folder.filePath(name));
        file.open(QIODevice::ReadOnly);
        examples.push_back(orRefuse(readDocument(file.readAll().toStdString())));
    }
    return examples;
}

Lesson inUsersLanguage(Lesson lesson) {
    const auto translate = [](std::string& text) {
        if (const QString found = QCoreApplication::translate("lessons", text.c_str());
            found != text.c_str()) {
            text = found.toStdString();
        }
    };
    translate(lesson.title);
    for (LessonPage& page : lesson.pages) {
        for (std::string* text : {&page.title, &page.text, &page.notes}) {
            translate(*text);
        }
    }
    return lesson;
}

}  // namespace

const std::vector<Lesson>& builtInLessons() {
    static const std::vector<Lesson> lessons = [] {
        std::vector<Lesson> all;
        const QDir folder(":/lessons");
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
            QFile file(folder.filePath(name));
            file.open(QIODevice::ReadOnly);
            all.push_back(
                inUsersLanguage(orRefuse(readLesson(file.readAll().toStdString(), findExample))));
        }
        return all;
    }();
    return lessons;
}

Result<Lesson> loadLesson(const std::filesystem::path& path) {
    Result<Lesson> lesson = guarded([&] {
        return inUsersLanguage(orRefuse(readLesson(orRefuse(readTextFile(path)), findExample)));
    });
    if (!lesson) {
        return Error{lesson.error().cause, lesson.error().where, path.string()};
    }
    return lesson;
}

std::vector<Document> examplesOf(const Game& game) {
    return examplesIn(QString::fromStdString(game.descriptor().id));
}

const std::vector<Document>& gadgetsToComplete() {
    static const std::vector<Document> examples = examplesIn("lab");
    return examples;
}

QString titleOf(const Gadget& gadget) {
    return QCoreApplication::translate("examples", gadget.title.c_str());
}

QString titleOf(const Document& document) {
    return QCoreApplication::translate("examples", document.title.c_str());
}

}  // namespace gadgetry
