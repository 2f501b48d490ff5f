#include "widgets/common/examples.hpp"

#include <QCoreApplication>

#include "core/teaching/lesson_file.hpp"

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
        for (std::string* text : {&page.title, &page.text, &page.notes, &page.solution}) {
            translate(*text);
        }
        std::ranges::for_each(page.question.choices, translate);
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
    return guarded([&] { return inUsersLanguage(orRefuse(readLessonFile(catalog, path))); });
}

QString titleOf(const Gadget& gadget) {
    return QCoreApplication::translate("examples", gadget.title.c_str());
}

QString titleOf(const Document& document) {
    return QCoreApplication::translate("examples", document.title.c_str());
}

}  // namespace gadgetry
