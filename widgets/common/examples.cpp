#include "widgets/common/examples.hpp"

#include <QCoreApplication>

#include "core/base/file.hpp"

namespace gadgetry {

namespace {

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

std::vector<Lesson> builtInLessons(const Catalog& catalog) {
    std::vector<Lesson> lessons;
    for (const auto& [path, text] : resourcesUnder(builtInResources(), "lessons/")) {
        lessons.push_back(inUsersLanguage(orRefuse(readLesson(catalog, text))));
    }
    return lessons;
}

Result<Lesson> loadLesson(const Catalog& catalog, const std::filesystem::path& path) {
    Result<Lesson> lesson = guarded([&] {
        return inUsersLanguage(orRefuse(readLesson(catalog, orRefuse(readTextFile(path)))));
    });
    if (!lesson) {
        return Error{lesson.error().cause, lesson.error().where, path.string()};
    }
    return lesson;
}

QString titleOf(const Gadget& gadget) {
    return QCoreApplication::translate("examples", gadget.title.c_str());
}

QString titleOf(const Document& document) {
    return QCoreApplication::translate("examples", document.title.c_str());
}

}  // namespace gadgetry
