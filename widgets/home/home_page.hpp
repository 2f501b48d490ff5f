#pragma once

#include <QScrollArea>
#include <QVBoxLayout>

#include "widgets/workspace/workspace.hpp"

namespace gadgetry {

class HomePage : public QScrollArea {
    Q_OBJECT

public:
    /// Both must outlive it.
    HomePage(const Catalog& catalog, const std::vector<Lesson>& lessons);

    /// For one that the catalog has gained.
    void addGame(const Game& game);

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
    void addCard(QWidget* card);
    void addLab(const Gadget& shown);
    QLayout* makeHeader();
    QWidget* makeLessonButton();

    const Catalog& catalog_;
    const std::vector<Lesson>& lessons_;
    QGridLayout* cards_;
    QHBoxLayout* recent_;
};

}  // namespace gadgetry
