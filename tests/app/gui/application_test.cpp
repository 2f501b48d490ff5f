#include <QDirIterator>
#include <QMimeData>
#include <QSettings>

#include "core/catalog.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/examples.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

class Application : public Window {
protected:
    void drawSomething() const {
        press("draw", &find("card maze"));
        QCoreApplication::processEvents();
        click(at(4, 4));
    }

    QStringList recoveryCopies() const {
        QStringList paths;
        QDirIterator files(QString::fromStdString(folder.path("data")), {"*.gadgetry"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            paths << files.next();
        }
        return paths;
    }
};

TEST_F(Application, EveryExampleOpensInEveryMode) {
    for (const Game* game : games()) {
        for (const Document& example : examplesOf(builtInCatalog(), *game)) {
            EXPECT_TRUE(game->validate(example.board).empty()) << example.title;
            window->openDocument(example, Mode::Play);
            for (const Mode mode : {Mode::Draw, Mode::Watch, Mode::Play}) {
                tab().setMode(mode);
                EXPECT_EQ(window->grab().size(), QSize(1280, 720))
                    << "nothing may force the window wider";
            }
        }
    }
}

TEST_F(Application, EveryPieceHasItsArt) {
    for (const Game* game : games()) {
        const Palette& palette = game->descriptor().palette;
        for (int kind = 0; palette.look && kind < countOf(palette.pieces); ++kind) {
            for (const Piece& piece :
                 {Piece{PieceKind(kind)}, Piece{PieceKind(kind), 1, "a", {{LinkKind(0), "a"}}},
                  Piece{PieceKind(kind), 0, "a", {{LinkKind(1), "a"}}}}) {
                EXPECT_FALSE(palette.look(piece).art.svg().empty())
                    << palette.look(piece).art.name();
            }
        }
    }
}

TEST_F(Application, ClosingUnsavedWorkAsks) {
    drawSomething();
    answerNextBox(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_THAT(lastBox, HasSubstr("Save the changes"));
    answerNextBox(QMessageBox::Discard);
    EXPECT_TRUE(window->close());
    window.reset();
    EXPECT_TRUE(recoveryCopies().empty());
}

TEST_F(Application, SavingClearsTheMarkAndFillsTheRecentFiles) {
    drawSomething();
    const Board drawn = drawing();
    ASSERT_TRUE(tab().saveTo(QString::fromStdString(folder.path("a&b.gadgetry"))));
    EXPECT_FALSE(tab().isModified());
    key(Qt::Key_W, Qt::ControlModifier);
    EXPECT_EQ(find<QPushButton>("recent").text(), "a&&b.gadgetry");
    press("recent");
    ASSERT_TRUE(eventually([&] { return window->currentTab() != nullptr; }));
    EXPECT_EQ(drawing(), drawn);
}

TEST_F(Application, AFailedSaveKeepsTheWorkUnsaved) {
    drawSomething();
    answerNextBox(QMessageBox::Ok);
    EXPECT_FALSE(tab().saveTo(QString::fromStdString(folder.path("missing/a.gadgetry"))));
    EXPECT_THAT(lastBox, HasSubstr("cannot be written"));
    EXPECT_TRUE(tab().isModified());
}

TEST_F(Application, WorkLeftByADeadProgramIsRecoveredButALiveOnesIsLeftAlone) {
    drawSomething();
    const Board drawn = drawing();
    ASSERT_TRUE(eventually([&] { return recoveryCopies().size() == 1; }));
    MainWindow second(catalog);
    second.recoverWork();
    EXPECT_EQ(second.currentTab(), nullptr);

    // What a kill leaves: the copy, in a folder that nobody has locked.
    QDir root = QFileInfo(recoveryCopies().front()).dir();
    root.cdUp();
    root.mkdir("dead");
    ASSERT_TRUE(QFile::copy(recoveryCopies().front(), root.filePath("dead/1.gadgetry")));
    second.recoverWork();
    ASSERT_NE(second.currentTab(), nullptr);
    EXPECT_EQ(second.currentTab()->model().board(), drawn);
    EXPECT_TRUE(second.currentTab()->isModified());
}

TEST_F(Application, ABadFileGetsItsLineAndLeavesTheOpenDocument) {
    drawSomething();
    const DocumentTab* before = &tab();
    answerNextBox(QMessageBox::Ok);
    EXPECT_FALSE(window->openFile(
        QString::fromStdString(folder.write("bad.qdimacs", "p cnf 1 1\n<b> 0\n"))));
    EXPECT_THAT(lastBox, HasSubstr("bad.qdimacs, line 2: “<b>”"));
    EXPECT_EQ(&tab(), before);
}

TEST_F(Application, ADroppedFileOpensWithItsWarnings) {
    QMimeData data;
    data.setUrls(
        {QUrl::fromLocalFile(QString::fromStdString(folder.write("two.g6", "C~\nDQc\n")))});
    QDragEnterEvent enter(QPoint(100, 100), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(QPointF(100, 100), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.get(), &enter);
    QCoreApplication::sendEvent(window.get(), &drop);
    ASSERT_TRUE(eventually([&] { return window->currentTab() != nullptr; }));
    EXPECT_EQ(drawing().edges().size(), 6);
    EXPECT_THAT(textOf("notice"), HasSubstr("2 graphs"));
}

TEST_F(Application, TheThemeIsRemembered) {
    press("play", &find("card maze"));
    const auto background = [&] { return canvas().grab().toImage().pixelColor(2, 2); };
    EXPECT_EQ(background(), Theme::light().canvas);
    for (QAction* action : window->findChildren<QAction*>()) {
        if (action->text() == "Dar&k") {
            action->trigger();
        }
    }
    EXPECT_EQ(background(), Theme::night().canvas);
    applyTheme(Theme::light());
    applySavedTheme();
    EXPECT_TRUE(theme().dark);
}

}  // namespace
}  // namespace gadgetry::test
