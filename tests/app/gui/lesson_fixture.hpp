#pragma once

#include "tests/support/lessons.hpp"
#include "tests/widgets/window_fixture.hpp"

namespace gadgetry::test {

class LessonWindow : public Window {
protected:
    LessonTab& lesson() const { return *window->currentLesson(); }

    void turnTo(int page) const {
        lesson().turnTo(page);
        QCoreApplication::processEvents();
        if (lesson().board() != nullptr) {
            settle();
        }
    }

    void turnTo(const std::string& title) const { turnTo(pageTitled(lesson().lesson(), title)); }

    /// Waits until the engine has marked the task.
    std::string mark() const {
        EXPECT_TRUE(eventually([&] {
            const auto* result = lesson().findChild<QLabel*>("taskResult");
            return result != nullptr && result->isVisible() &&
                   !lesson().findChild<TaskPanel*>()->isBusy();
        }));
        return textOf("taskResult");
    }

    void trigger(const QString& action) const { window->findChild<QAction*>(action)->trigger(); }
};

}  // namespace gadgetry::test
