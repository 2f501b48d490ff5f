#include "tests/support/lessons.hpp"

#include "core/teaching/lesson_file.hpp"
#include "core/teaching/task_play.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

Lesson builtInLesson(const std::string& id) {
    for (const auto& [path, text] : resourcesUnder(builtInResources(), "lessons/")) {
        if (path.ends_with("-" + id + ".lesson")) {
            return must(readLesson(builtInCatalog(), text));
        }
    }
    throw std::runtime_error("no lesson " + id);
}

int pageTitled(const Lesson& lesson, const std::string& title) {
    const auto page = std::ranges::find(lesson.pages, title, &LessonPage::title);
    if (page == lesson.pages.end()) {
        throw std::runtime_error("no page " + title);
    }
    return static_cast<int>(page - lesson.pages.begin());
}

Response rightResponseTo(const LessonPage& page) {
    Budget unlimited;
    Response response{.choice = page.question.rightChoice, .number = page.question.number};
    if (page.task == Task::Written) {
        response.text = "Because.";
    } else if (page.task == Task::Predict && page.view) {
        response.guess = predictionOf(*page.view, unlimited).outcome;
    } else if (isPlayed(page.task) && page.view) {
        response.moves = solutionOf(page, documentOf(*page.view, unlimited), unlimited);
    } else if (page.answer) {
        response.drawing = documentOf(*page.answer, unlimited);
    }
    return response;
}

}  // namespace gadgetry::test
