#include "app/gui/lessons/lesson_check.hpp"

#include "core/teaching/marking.hpp"
#include "widgets/common/text.hpp"
#include "widgets/prose/prose.hpp"

namespace gadgetry {

QStringList faultsOfLesson(const Lesson& lesson, Budget& budget) {
    constexpr double secondsEach = 10;
    const auto pictures = std::make_shared<const PictureFiles>(lesson.pictures);
    QStringList sentences;
    for (int index = 0; index < countOf(lesson.pages) && !budget.exhausted(); ++index) {
        const LessonPage& page = lesson.pages[index];
        Prose words = Prose(QString::fromStdString(page.text), pictures)
                          .followedBy(QString::fromStdString(page.solution));
        for (const std::string& choice : page.question.choices) {
            words = words.followedBy(QString::fromStdString(choice));
        }
        std::vector<Message> faults = words.faults();
        Budget slice(budget, secondsEach);
        if (const Message fault = faultOfTask(page, slice); !fault.empty()) {
            faults.push_back(msg("lesson", "The task cannot be done as it is set. %1").arg(fault));
        }
        for (const Message& fault : faults) {
            sentences << translated(msg("lesson", "Page %1: %2").arg(index + 1).arg(fault));
        }
    }
    return sentences;
}

}  // namespace gadgetry
