// A teacher writes a lesson, hands it out, and marks what comes back.

#include <QDropEvent>
#include <QInputDialog>
#include <QMimeData>

#include "app/gui/lessons/assignment_dialog.hpp"
#include "app/gui/lessons/marks_tab.hpp"
#include "core/base/file.hpp"
#include "core/teaching/homework.hpp"
#include "tests/app/gui/lesson_fixture.hpp"
#include "widgets/common/examples.hpp"

namespace gadgetry::test {
namespace {

class Authoring : public LessonWindow {
protected:
    QString pathOf(const std::string& name) const {
        return QString::fromStdString(folder.path(name));
    }

    void capture() const { key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier); }

    void captureInto(const QString& lessonName) const {
        capture();
        auto& dialog = find<QInputDialog>("whichLesson");
        dialog.setTextValue(dialog.comboBoxItems().filter(lessonName).value(0));
        dialog.accept();
        window->activateWindow();
        QCoreApplication::processEvents();
    }

    Lesson saved() const {
        EXPECT_TRUE(lesson().saveTo(pathOf("mine.lesson")));
        return must(loadLesson(builtInCatalog(), folder.path("mine.lesson")));
    }

    void drop(const QString& path) const {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDropEvent event({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        static_cast<QObject&>(*window).event(&event);
    }
};

TEST_F(Authoring, ACaptureKeepsItsZoomGoesWhereItIsSentAndCanBeUndone) {
    open("maze", findGame("maze")->sample(2), Mode::Play);
    capture();
    type("lessonTitle", "Mine");
    LessonTab& mine = lesson();
    window->openLesson(builtInLesson("pspace"))->setEditing(true);

    open("maze", findGame("maze")->sample(1), Mode::Play);
    canvas().lookAt({80, 60}, 4);
    captureInto("Mine");
    ASSERT_EQ(&lesson(), &mine);
    type("pageTitle", "A <b>maze</b> & more");
    press("up");
    const Lesson read = saved();
    ASSERT_EQ(read.pages.size(), 2);
    EXPECT_EQ(read.pages[0].title, "A <b>maze</b> & more");
    EXPECT_EQ(read.pages[0].view.value_or(LessonView()).document.board,
              findGame("maze")->sample(1));
    window->openLesson(read);
    ASSERT_TRUE(eventually([this] { return canvas().zoom().has_value(); }));
    EXPECT_LT(QLineF(canvas().toScene(QRectF(canvas().rect()).center()), {80, 60}).length(), 1);
    EXPECT_GT(canvas().scale(), 2.5);

    find<QTabWidget>({}).setCurrentWidget(&mine);
    press("undoInLesson");
    find("lessonPages").setFocus();
    key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_EQ(mine.lesson().pages.size(), 1);
    key(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(mine.lesson().pages.back().title, "A <b>maze</b> & more");

    answerNextBox(QMessageBox::Ok);
    EXPECT_FALSE(lesson().saveTo(pathOf("no/such/folder.lesson")));
    EXPECT_TRUE(lesson().isModified());
}

TEST_F(Authoring, QuestionsAndPicturesAreSavedHintsAreNotAndFaultsArePointedOut) {
    window->openLesson({{}, {LessonPage()}})->setEditing(true);
    press("addPage");
    choose("pageTask", "Choose one answer");
    find<QPlainTextEdit>("pageChoices").setPlainText("$n$\n\n $2^n$ ");
    QImage picture(3000, 30, QImage::Format_RGB32);
    picture.fill(Qt::blue);
    ASSERT_TRUE(picture.save(pathOf("blue.png")));
    find<LessonForm>({}).addPicture(pathOf("blue.png"));
    const Lesson unfinished = saved();
    EXPECT_EQ(unfinished.title + unfinished.pages[0].title + unfinished.pages[0].text +
                  unfinished.pages[1].title,
              "");
    ASSERT_TRUE(
        eventually([this] { return lesson().findChild<QLabel*>("lessonNotice")->isVisible(); }));
    EXPECT_THAT(textOf("lessonNotice"), testing::HasSubstr("Page 2: The task cannot be done"));

    choose("rightChoice", "$2^n$");
    find<QPlainTextEdit>("pageChoices").setPlainText("1\n$n$\n$2^n$");
    const Lesson read = saved();
    EXPECT_THAT(read.pages[1].question.choices, testing::ElementsAre("1", "$n$", "$2^n$"));
    EXPECT_EQ(read.pages[1].question.rightChoice, 2);
    EXPECT_EQ(read.pictures.size(), 1);
    EXPECT_TRUE(
        eventually([this] { return find("lessonText").accessibleName().contains("C: 2^n"); }));
    EXPECT_TRUE(static_cast<ProseView&>(find("lessonText")).prose().html().contains("<img"));
    EXPECT_NE(read.id, builtInLesson("pspace").id);
}

TEST_F(Authoring, NoOverlayPointsAtTheWinningMoveOfAnAssignment) {
    Budget unlimited;
    const Lesson hive = builtInLesson("hive");
    window->openLesson(hive);
    turnTo("One Hive");
    EXPECT_TRUE(tab().page().findChild<QWidget*>("lens threats")->isEnabled());
    window->openLesson(Homework(hive, unlimited).assignmentFor("Ann", unlimited));
    turnTo("One Hive");
    EXPECT_FALSE(tab().page().findChild<QWidget*>("lens threats")->isEnabled());
}

TEST_F(Authoring, AnAssignmentGoesOutIsDoneWithoutHelpAndComesBackMarked) {
    window->openLesson(builtInLesson("doors"));
    trigger("exportAssignment");
    auto& dialog = find<AssignmentDialog>({});
    find<QPlainTextEdit>("studentNames").setPlainText("Ann\n=Bo");
    press("asWebPage");
    dialog.exportTo(pathOf(""));
    ASSERT_TRUE(eventually([&] { return !dialog.isBusy(); }));
    EXPECT_THAT(textOf("assignmentStatus"), testing::HasSubstr("written: 2."));

    openWindow();
    ASSERT_TRUE(window->openFile(pathOf("=Bo.lesson")));
    turnTo("Your turn");
    key(Qt::Key_F5);
    EXPECT_FALSE(tab().engine().isBusy() || tab().engine().answer());
    for (const char* help : {"showAnswer", "solve", "editLesson"}) {
        EXPECT_THROW(find(help), std::runtime_error) << help;
    }
    press(solve("maze", drawing()).outcome == Outcome::FirstWins ? "guessFirst" : "guessSecond",
          &lesson());
    EXPECT_THAT(mark(), testing::StartsWith("Your answer is noted"));
    turnTo("The size");
    type("numberAnswer", "1,024");
    turnTo(0);
    turnTo("The size");
    EXPECT_EQ(find<QLineEdit>("numberAnswer").text(), "1,024");
    EXPECT_THAT(mark(), testing::StartsWith("Type a number"));
    turnTo("Repair a gadget");
    ASSERT_TRUE(eventually([this] { return !tab().lab()->isChecking(); }));
    EXPECT_EQ(tab().lab()->report(), nullptr);
    turnTo("The rules");
    tab().page().setFocus();
    key(Qt::Key_Down);
    ASSERT_TRUE(eventually([this] { return played().size() == 1; }));
    turnTo(0);
    turnTo("The rules");
    EXPECT_EQ(played(), Line{"d"});
    answerNextBox(QMessageBox::Cancel);
    EXPECT_FALSE(lesson().confirmClose()) << "the answers are in no file yet";
    QDir().mkpath(pathOf("in"));
    ASSERT_TRUE(lesson().saveAnswersTo(pathOf("in/bo.answers"), "=Bo"));
    folder.write("in/cut.answers", "{");

    openWindow();
    drop(pathOf("in"));
    ASSERT_TRUE(eventually([this] {
        const auto* marks = window->findChild<MarksTab*>();
        return marks != nullptr && !marks->isBusy();
    }));
    auto& table = find<QTableWidget>("marksTable");
    ASSERT_EQ(table.rowCount(), 2);
    EXPECT_EQ(table.item(0, 1)->text(), "1 / 7");
    EXPECT_EQ(table.item(1, 1)->text(), "not marked");
    ASSERT_TRUE(find<MarksTab>({}).saveCsvTo(pathOf("marks.csv")));
    EXPECT_THAT(must(readTextFile(folder.path("marks.csv"))),
                testing::HasSubstr("\"'=Bo\",1,7,wrong,"));
    table.setCurrentCell(0, 2);
    press("openWork");
    EXPECT_EQ(played(), Line{"d"});
}

}  // namespace
}  // namespace gadgetry::test
