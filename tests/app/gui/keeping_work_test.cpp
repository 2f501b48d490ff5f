// Nothing is lost without a question.

#include <QDirIterator>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/base/file.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/play/move_tree_layout.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

class KeepingWork : public Window {
protected:
    QString pathOf(const std::string& name) const {
        return QString::fromStdString(folder.path(name));
    }

    bool openFault(const std::string& name) const {
        return window->openFile(QString::fromStdString(testData("faults/" + name)));
    }

    void editSavedMaze() const {
        const Game* maze = findGame("maze");
        folder.write("level.gadgetry", writeDocument({maze, maze->blank()}));
        ASSERT_TRUE(window->openFile(pathOf("level.gadgetry")));
        QCoreApplication::processEvents();
        click(at(4, 4));
        ASSERT_TRUE(tab().isModified());
    }

    std::string changeOnDisk() const {
        std::string newer = writeDocument({findGame("maze"), findGame("maze")->sample(1)});
        folder.write("level.gadgetry", newer);
        return newer;
    }

    /// Leaves the recovery copies as a killed program would, and starts again.
    void crashOnceKept(const std::string& text) {
        std::filesystem::path session;
        ASSERT_TRUE(eventually([&] {
            QDirIterator copies(pathOf("data"), {"*.gadgetry"}, QDir::Files,
                                QDirIterator::Subdirectories);
            const std::filesystem::path copy = copies.hasNext() ? copies.next().toStdString() : "";
            const Result<std::string> kept = readTextFile(copy);
            session = copy.parent_path();
            return kept && kept->find(text) != std::string::npos;
        }));
        std::filesystem::copy(session, folder.path("dead"));
        window.reset();
        std::filesystem::rename(folder.path("dead"), session.parent_path() / "dead");
        openWindow();
    }

    std::string typedText() const {
        return find<QPlainTextEdit>("formulaText").toPlainText().toStdString();
    }
};

TEST_F(KeepingWork, SaveAsksIfTheFileHasChanged) {
    editSavedMaze();
    const std::string newer = changeOnDisk();
    answerNextBox(QMessageBox::Cancel);
    EXPECT_FALSE(tab().save());
    EXPECT_THAT(lastBox, HasSubstr("changed on disk"));
    EXPECT_EQ(must(readTextFile(folder.path("level.gadgetry"))), newer);
    answerNextBox(QMessageBox::Discard);
    EXPECT_TRUE(tab().save());
    EXPECT_EQ(load(folder.path("level.gadgetry")).board, drawing());
    click(at(5, 4));
    EXPECT_TRUE(tab().save()) << "our own writing is no change";
}

TEST_F(KeepingWork, RecoveredWorkDoesNotHideANewerFile) {
    editSavedMaze();
    const Board drawn = drawing();
    crashOnceKept("position");
    changeOnDisk();
    window->recoverWork();
    EXPECT_EQ(drawing(), drawn);
    EXPECT_EQ(tab().path(), "");
    EXPECT_EQ(tab().name(), "level (recovered)");
    EXPECT_THAT(textOf("notice"), HasSubstr("has changed since"));
    ASSERT_TRUE(window->openFile(pathOf("level.gadgetry")));
    EXPECT_EQ(drawing(), findGame("maze")->sample(1));
}

TEST_F(KeepingWork, RecoveredWorkOnAnUnchangedFileKeepsItsName) {
    editSavedMaze();
    crashOnceKept("position");
    window->recoverWork();
    EXPECT_EQ(tab().path(), pathOf("level.gadgetry"));
    EXPECT_TRUE(tab().isModified());
}

TEST_F(KeepingWork, AGameThatWasOnlyPlayedIsRecovered) {
    open("maze", findGame("maze")->blank(), Mode::Play);
    tab().session().play({tab().session().match()->legalMoves().front()});
    const Line before = played();
    crashOnceKept("move_tree");
    window->recoverWork();
    EXPECT_EQ(played(), before);
}

TEST_F(KeepingWork, AFormulaIsSavedAsSoonAsItIsTyped) {
    window->openDocument(documentOf(reduce(boardOf(parse("exists x: x")), "maze")), Mode::Watch);
    type("formulaText", "forall a exists b: a | b");
    EXPECT_TRUE(tab().isModified());
    ASSERT_TRUE(tab().saveTo(pathOf("fresh.gadgetry")));
    EXPECT_THAT(must(readTextFile(folder.path("fresh.gadgetry"))),
                HasSubstr("forall a exists b: a | b"));
    EXPECT_FALSE(tab().isModified());
}

TEST_F(KeepingWork, AFormulaThatDoesNotParseIsSavedAndRecovered) {
    for (const Mode mode : {Mode::Draw, Mode::Watch}) {
        const Board formula = findGame("formula")->blank();
        window->openDocument(mode == Mode::Draw ? Document{findGame("formula"), formula}
                                                : documentOf(reduce(formula, "maze")),
                             mode);
        settle();
        type("formulaText", "forall a: (a | ");
        ASSERT_TRUE(tab().saveTo(pathOf("draft.gadgetry")));
        key(Qt::Key_W, Qt::ControlModifier);
        ASSERT_TRUE(window->openFile(pathOf("draft.gadgetry")));
        settle();
        EXPECT_EQ(typedText(), "forall a: (a | ");
        EXPECT_FALSE(tab().isModified());

        type("formulaText", "exists b: b &");
        crashOnceKept("exists b: b &");
        window->recoverWork();
        settle();
        EXPECT_EQ(typedText(), "exists b: b &");
        window.reset();
        openWindow();
    }
}

TEST_F(KeepingWork, AFormatThatHoldsLessLeavesTheTabUnsaved) {
    ASSERT_TRUE(openFault("annotated.gadgetry"));
    EXPECT_FALSE(tab().saveTo(pathOf("graph.gv")));
    EXPECT_THAT(textOf("notice"), HasSubstr("still in “annotated.gadgetry”"));
    tab().model().annotate({tab().model().document().annotations.front(), Annotation()});
    EXPECT_FALSE(tab().saveTo(pathOf("graph.gv")));
    EXPECT_THAT(textOf("notice"),
                testing::AllOf(HasSubstr("annotations"), HasSubstr("still unsaved")));
    EXPECT_TRUE(tab().isModified());
    EXPECT_EQ(load(folder.path("graph.gv")).board.nodes().size(), 3);
}

TEST_F(KeepingWork, ARecordShowsItsCommentsAndVariations) {
    ASSERT_TRUE(openFault("variation.pgn"));
    EXPECT_EQ(played().size(), 3);
    EXPECT_EQ(tab().model().document().moves[MoveNode(1)].children.size(), 2);
    const MoveNode variation = tab().model().moves()[MoveNode(1)].children.back();
    EXPECT_THAT(tab().session().labelOf(variation).toStdString(), HasSubstr("bA1"));
    ASSERT_TRUE(window->openFile(QString::fromStdString(
        folder.write("noted.pgn", "[GameType \"Base\"]\n1. wS1 {<b>quiet</b>}\n"))));
    MoveTreeLayout shown(tab().session(), true);
    shown.update(window->fontMetrics(), 200);
    EXPECT_EQ(shown.textOf(shown.items().back()), "<b>quiet</b>");
}

TEST_F(KeepingWork, TheSideOfATumbleweedRecordIsAskedFor) {
    answerNextBox(QMessageBox::Cancel);
    EXPECT_FALSE(openFault("tw-side6.tumbleweed"));
    EXPECT_THAT(lastBox, HasSubstr("how large its board is"));
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        for (QAbstractButton* button :
             box != nullptr ? box->buttons() : QList<QAbstractButton*>()) {
            if (button->text() == "Side 6") {
                button->click();
            }
        }
    });
    watch.start(5);
    ASSERT_TRUE(openFault("tw-side6.tumbleweed"));
    EXPECT_EQ(drawing().setting("side"), 6);
}

TEST_F(KeepingWork, AContractFollowsARenamedPortAndPortsFollowAMirror) {
    ASSERT_TRUE(openFault("scd.gadgetry"));
    const auto verdict = [this] {
        EXPECT_TRUE(eventually([this] { return !tab().lab()->isChecking(); }));
        return textOf("gadgetVerdict");
    };
    ASSERT_THAT(verdict(), HasSubstr("Meets"));
    type("portName", "open");
    QTest::keyClick(&find("portName"), Qt::Key_Return);
    ASSERT_TRUE(eventually([this] { return tab().model().design().ports.front().name == "open"; }));
    EXPECT_THAT(verdict(), HasSubstr("Meets"));

    canvas().setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    press("mirror");
    EXPECT_EQ(tab().model().design().ports.front().at.cell(), (Cell{8, 1}));
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    tab().model().undoStack().undo();
    EXPECT_EQ(tab().model().design().ports.front().at.cell(), (Cell{0, 1}));
}

}  // namespace
}  // namespace gadgetry::test
