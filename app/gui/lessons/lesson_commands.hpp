#pragma once

#include <QMenu>

#include "app/gui/open_tabs.hpp"
#include "app/gui/recovery.hpp"

namespace gadgetry {

/// Opens, begins and adds to the lessons of one window.
class LessonCommands final : public QObject {
    Q_OBJECT

public:
    /// All three must outlive it.
    LessonCommands(const Catalog& catalog, OpenTabs& tabs, Recovery& recovery);

    /// In the order of a course.
    const std::vector<Lesson>& builtIn() const { return builtIn_; }

    /// Reads the built-in lessons again, in the language of the moment.
    void retranslate();
    /// The built-in lessons, and New Lesson.
    void addTo(QMenu* menu);

    LessonTab* open(Lesson lesson, const FileOrigin& origin = {}, const QString& recoverySlot = {});
    /// Null, after saying why, if it fails.
    LessonTab* openFile(const QString& file, const FileOrigin& origin,
                        const QString& recoverySlot = {});
    /// As a page of the lesson that the user picks, or of a new one if none is open.
    void addView(DocumentTab& tab);

signals:
    /// The window is to put it among its tabs.
    void opened(gadgetry::LessonTab* tab);

private:
    LessonTab* openNew();

    const Catalog& catalog_;
    OpenTabs& tabs_;
    Recovery& recovery_;
    std::vector<Lesson> builtIn_;
};

}  // namespace gadgetry
