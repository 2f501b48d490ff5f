#include "app/gui/lesson_commands.hpp"

#include "app/gui/blocking_job.hpp"
#include "app/gui/file_dialogs.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

LessonCommands::LessonCommands(const Catalog& catalog, OpenTabs& tabs, Recovery& recovery)
    : catalog_(catalog), tabs_(tabs), recovery_(recovery), builtIn_(builtInLessons(catalog)) {}

void LessonCommands::addTo(QMenu* menu) {
    for (const Lesson& lesson : builtIn_) {
        menu->addAction(asButtonText(QString::fromStdString(lesson.title)), this,
                        [this, &lesson] { open(lesson); });
    }
    menu->addSeparator();
    menu->addAction(tr("&New Lesson"), this, &LessonCommands::openNew);
}

LessonTab* LessonCommands::open(Lesson lesson, const FileOrigin& origin,
                                const QString& recoverySlot) {
    auto* tab = new LessonTab(catalog_, std::move(lesson), origin,
                              recoverySlot.isEmpty() ? recovery_.newSlot(".lesson") : recoverySlot);
    emit opened(tab);
    return tab;
}

LessonTab* LessonCommands::openFile(const QString& file, const FileOrigin& origin,
                                    const QString& recoverySlot) {
    Result<Lesson> lesson = runBlocking(tabs_.window(), tr("Opening…"),
                                        [catalog = catalog_, path = file.toStdString()](
                                            JobContext&) { return loadLesson(catalog, path); });
    if (!lesson) {
        reportError(tabs_.window(), tr("The file was not opened."), lesson.error());
        return nullptr;
    }
    return open(std::move(*lesson), origin, recoverySlot);
}

void LessonCommands::openNew() {
    const std::string title = tr("My lesson").toStdString();
    const QString help =
        tr("Write this page on the left. To add a board, set it up in any tab and choose Lesson ▸ "
           "Add This View to My Lesson.");
    LessonTab* tab = open({title, {{title, help.toStdString()}}});
    tab->setEditing(true);
}

void LessonCommands::addView(DocumentTab& tab) {
    LessonPage page{.title = tab.name().toStdString(), .view = viewOf(tab)};
    LessonTab* lesson = nullptr;
    for (int index = 0; index < tabs_.count(); ++index) {
        auto* other = qobject_cast<LessonTab*>(tabs_.widget(index));
        lesson = other != nullptr && (other->isEditing() || other->isModified()) ? other : lesson;
    }
    if (lesson == nullptr) {
        lesson = open({tr("My lesson").toStdString(), {std::move(page)}});
        lesson->markModified();
    } else if (countOf(lesson->lesson().pages) < mostLessonPages) {
        lesson->addPage(std::move(page));
    }
    tabs_.setCurrentWidget(lesson);
    lesson->setEditing(true);
}

}  // namespace gadgetry
