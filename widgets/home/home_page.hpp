#pragma once

#include <QScrollArea>
#include <QVBoxLayout>

#include "widgets/workspace/workspace.hpp"

namespace gadgetry {

class HomePage : public QScrollArea {
    Q_OBJECT

public:
    HomePage();

    void setRecentFiles(const QStringList& paths);

signals:
    void opened(const gadgetry::Document& document, gadgetry::Mode mode);
    void routeChosen(const gadgetry::Route* route);
    void fileChosen(const QString& path);
    void browseRequested();
    void mapRequested();
    void lessonChosen(const gadgetry::Lesson& lesson);
    void libraryRequested();

private:
    QLayout* makeHeader();
    QWidget* makeLessonButton();

    QHBoxLayout* recent_;
};

}  // namespace gadgetry
