#include "app/gui/lessons/lesson_commands.hpp"

#include <QInputDialog>
#include <QPointer>

#include "app/gui/blocking_job.hpp"
#include "app/gui/file_dialogs.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

LessonCommands::LessonCommands(const Catalog& catalog, OpenTabs& tabs, Recovery& recovery)
    : catalog_(catalog), tabs_(tabs), recovery_(recovery), builtIn_(builtInLessons(catalog)) {}

void LessonCommands::retranslate() {
    builtIn_ = builtInLessons(catalog_);
}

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

LessonTab* LessonCommands::openNew() {
    LessonTab* tab = open({{}, {LessonPage()}});
    tab->setEditing(true);
    return tab;
}

void LessonCommands::addView(DocumentTab& tab) {
    const LessonPage page{.title = tab.name().toStdString(), .view = viewOf(tab)};
    const auto addTo = [this, page](LessonTab* chosen) {
        LessonTab* lesson = chosen != nullptr ? chosen : openNew();
        tabs_.setCurrentWidget(lesson);
        lesson->setEditing(true);
        lesson->addPage(page);
    };
    QList<QPointer<LessonTab>> lessons;
    QStringList names;
    QString likeliest = tr("A new lesson");
    for (LessonTab* lesson : tabs_.lessons()) {
        if (!lesson->isAssignment()) {
            lessons << lesson;
            names << QString("%1  %2").arg(lessons.size()).arg(lesson->name());
            likeliest = lesson->isEditing() || lesson->isModified() ? names.back() : likeliest;
        }
    }
    if (lessons.empty()) {
        addTo(nullptr);
        return;
    }
    auto* dialog = new QInputDialog(tabs_.window());
    dialog->setObjectName("whichLesson");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add This View"));
    dialog->setLabelText(
        tr("Which lesson does it go to? It comes after the page that is open there."));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(names + QStringList{tr("A new lesson")});
    dialog->setTextValue(likeliest);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=](const QString& name) { addTo(lessons.value(names.indexOf(name))); });
    dialog->open();
}

}  // namespace gadgetry
