// Lessons, presenting, exports and access.

#include <ranges>

#include <QAccessible>
#include <QClipboard>
#include <QDir>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

#include "app/gui/export_dialog.hpp"
#include "app/gui/languages.hpp"
#include "core/base/file.hpp"
#include "core/catalog.hpp"
#include "core/gadget/workbench.hpp"
#include "core/teaching/lesson_file.hpp"
#include "tests/app/gui/lesson_fixture.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/home/map_view.hpp"

namespace gadgetry::test {

namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Classroom : public LessonWindow {
protected:
    void doTask(const LessonPage& page) const {
        if (page.task == Task::Predict) {
            press("guessFirst", &lesson());
            const std::string first = mark();
            press("guessSecond", &lesson());
            EXPECT_NE(first.starts_with("✓"), mark().starts_with("✓"))
                << "exactly one guess is right";
            return;
        }
        if (page.task == Task::Repair || page.task == Task::Break) {
            press("markTask");
            EXPECT_THAT(mark(), StartsWith("✕")) << "the task must not be done already";
        }
        press("showAnswer");
        QCoreApplication::processEvents();
        EXPECT_THAT(mark(), StartsWith("✓"));
    }

    void exportTo(const QString& subject, const QString& format, const std::string& path) const {
        key(Qt::Key_E, Qt::ControlModifier);
        auto& dialog = find<ExportDialog>({});
        find<QComboBox>("exportSubject").setCurrentText(subject);
        find<QComboBox>("exportFormat").setCurrentText(format);
        dialog.saveTo(QString::fromStdString(path));
        ASSERT_TRUE(eventually([&] { return !dialog.isBusy(); }));
    }
};

/// That every task can be done is tested without the window.
TEST_F(Classroom, EachKindOfTaskOnABoardCanBeDoneToTheEnd) {
    for (const char* id : {"reduction", "doors", "spiders"}) {
        const Lesson course = builtInLesson(id);
        window->openLesson(course);
        for (const LessonPage& page : course.pages) {
            SCOPED_TRACE(course.title + ": " + page.title);
            if (page.task != Task::None && !isQuestion(page.task) &&
                page.title != "Walk the proof") {
                turnTo(page.title);
                doTask(page);
            }
        }
    }
}

TEST_F(Classroom, ProgressIsKeptAndOnlyAFirstOwnTryEarnsTheTick) {
    const auto isTicked = [this] {
        return find<QComboBox>("lessonPages").currentText().contains("✓");
    };
    window->openLesson(builtInLesson("pspace"));
    turnTo("Formulas");
    type("numberAnswer", " 2.0");
    press("markTask");
    EXPECT_THAT(mark(), StartsWith("✓"));
    EXPECT_TRUE(isTicked());
    type("numberAnswer", "3");
    EXPECT_THROW(find("taskResult"), std::runtime_error) << "the feedback must go with its answer";

    turnTo("Little memory is enough");
    press("choiceA");
    EXPECT_THAT(mark(), StartsWith("✕"));
    press("choiceB");
    EXPECT_THAT(mark(), StartsWith("✓"));
    EXPECT_FALSE(isTicked());

    turnTo("A formula is a game");
    press("showAnswer");
    ASSERT_TRUE(eventually([this] { return !find<TaskPanel>({}).isBusy(); }));
    EXPECT_TRUE(find("taskSolution").accessibleName().contains("copies"));
    press("guessFirst", &lesson());
    EXPECT_THAT(mark(), StartsWith("✓"));
    EXPECT_FALSE(isTicked());

    openWindow();
    window->openLesson(builtInLesson("pspace"));
    EXPECT_EQ(lesson().pageIndex(), pageTitled(lesson().lesson(), "A formula is a game"));
    turnTo("Formulas");
    EXPECT_TRUE(isTicked());
    trigger("forgetProgress");
    turnTo("Formulas");
    EXPECT_FALSE(isTicked());
}

TEST_F(Classroom, AWrongMoveIsMarkedWrong) {
    const Board row = position(
        "geography",
        R"({"nodes": [{"id":"s","x":0,"y":0}, {"id":"a","x":100,"y":0}, {"id":"b","x":0,"y":100}, {"id":"c","x":100,"y":100}],
        "edges": [["s","a"], ["s","b"], ["b","c"]], "start": "s"})");
    window->openLesson({"L",
                        {{.title = "P",
                          .view = LessonView{{findGame("geography"), row}},
                          .task = Task::WinningMove}}});
    QCoreApplication::processEvents();
    click(at("b"));
    EXPECT_THAT(mark(), StartsWith("✕"));
    press("restartTask");
    QCoreApplication::processEvents();
    ASSERT_TRUE(eventually([this] { return canvas().isVisible(); }));
    click(at("a"));
    EXPECT_THAT(mark(), StartsWith("✓"));
}

TEST_F(Classroom, AnnotationsStayOnTheirPageAndInTheFile) {
    window->openLesson(builtInLessons(builtInCatalog()).front());
    const std::vector<Annotation> label = {{Annotation::Kind::Label, {1, 1}, {}, "here"}};
    const std::string path = folder.path("annotated.lesson");
    // A drawn maze, and one that the lesson has built from a formula.
    for (const int page : {1, 4}) {
        turnTo(page);
        tab().model().annotate(label);
        turnTo(0);
        turnTo(page);
        EXPECT_EQ(tab().model().document().annotations, label);
        ASSERT_TRUE(lesson().saveTo(QString::fromStdString(path)));
        EXPECT_EQ(must(loadLesson(builtInCatalog(), path))
                      .pages[page]
                      .view.value_or(LessonView())
                      .document.annotations,
                  label);
    }
}

TEST_F(Classroom, EveryBuiltInLessonSurvivesItsFileAndADamagedOneIsRefused) {
    for (const Lesson& course : builtInLessons(builtInCatalog())) {
        const std::string text = writeLesson(course);
        EXPECT_EQ(writeLesson(must(loadLesson(builtInCatalog(),
                                              folder.write("copy.lesson", "\xEF\xBB\xBF" + text)))),
                  text);
    }
    const std::string text = writeLesson(builtInLessons(builtInCatalog()).front());
    answerNextBox(QMessageBox::Ok);
    EXPECT_FALSE(window->openFile(
        QString::fromStdString(folder.write("cut.lesson", text.substr(0, text.size() / 2)))));
    EXPECT_THAT(lastBox, HasSubstr("line"));
}

TEST_F(Classroom, AnnotationsAreSavedAndUndoneAndLeaveThePlay) {
    open("maze", position("maze", R"({"rows": ["...."], "start": [0,0], "exit": [3,0]})"),
         Mode::Play);
    click(at(1, 0));
    key(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
    press("arrow");
    drag({at(0, 0), at(2, 0)});
    press("ring");
    click(at(3, 0));
    EXPECT_EQ(played().size(), 1);
    const std::vector<Annotation> saved =
        must(readDocument(builtInCatalog(), writeDocument(tab().model().document()))).annotations;
    ASSERT_EQ(saved.size(), 2);
    EXPECT_EQ(saved.back().at, (Point{3.5, 0.5}));
    key(Qt::Key_1, Qt::ControlModifier);
    EXPECT_EQ(canvas().overlay().annotations, saved);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(canvas().overlay().annotations.size(), 1);
}

TEST_F(Classroom, AVerdictAndItsMarksWaitForTheGuess) {
    open("geography", examplesOf(builtInCatalog(), *findGame("geography")).front().board,
         Mode::Play);
    press("guessing");
    find<QCheckBox>("marks").setChecked(true);
    press("solve");
    settle();
    EXPECT_EQ(textOf("verdict"), "What do you think?");
    EXPECT_EQ(canvas().overlay().targets.front().mark, MoveMark::Legal);
    press("guessSecond");
    EXPECT_EQ(textOf("guessed"), "✕ Not so");
    EXPECT_NE(canvas().overlay().targets.front().mark, MoveMark::Legal);
}

TEST_F(Classroom, AnUnwritablePathIsReportedAndAFigureCanBeCopied) {
    open("maze", findGame("maze")->sample(1), Mode::Draw);
    exportTo("The board as shown", "TikZ", folder.path("no/such/folder.tex"));
    EXPECT_THAT(textOf("exportStatus"), HasSubstr("folder.tex"));
    press("copyExport");
    EXPECT_TRUE(
        eventually([] { return QGuiApplication::clipboard()->text().contains("tikzpicture"); }));
}

TEST_F(Classroom, TheMapRunsAnArrowAndReadsAMazesMechanics) {
    press("map");
    EXPECT_THROW(find("arrow formula hive"), std::runtime_error);
    EXPECT_TRUE(find("arrow geography hive").property("text").toString().contains("(+1)"));
    const auto labels = window->findChild<MapView*>()->findChildren<QPushButton*>();
    for (const QPushButton* label : labels) {
        for (const QPushButton* other : labels) {
            EXPECT_TRUE(label == other || !label->geometry().intersects(other->geometry()))
                << label->text().toStdString() << " covers " << other->text().toStdString();
        }
    }
    press("arrow ncl snowman");
    settle();
    EXPECT_EQ(tab().model().game().descriptor().id, "snowman");

    open(
        "maze",
        position(
            "maze",
            R"({"rows": ["...."], "start": [0,0], "things": [{"x": 1, "y": 0, "kind": "single_use"}, {"x": 2, "y": 0, "kind": "item"}]})"),
        Mode::Draw);
    window->findChild<QAction*>("mapOfReductions")->trigger();
    EXPECT_THROW(find("demonstrate plates"), std::runtime_error);
    press("demonstrate single-use");
    settle();
    EXPECT_EQ(tab().model().chain()->route->id, "single-use");
}

TEST_F(Classroom, TheKeyboardDrawsAndPlays) {
    open("hive", findGame("hive")->blank(), Mode::Draw);
    key(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
    key(Qt::Key_Right, Qt::ControlModifier);
    key(Qt::Key_Down, Qt::ControlModifier);
    key(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(drawing().stacks().size(), 3);
    open("geography", examplesOf(builtInCatalog(), *findGame("geography")).front().board,
         Mode::Play);
    find("legalMoves").setFocus();
    key(Qt::Key_Home);
    key(Qt::Key_Return);
    EXPECT_TRUE(eventually([&] { return played().size() == 1; }));
}

TEST_F(Classroom, EveryControlHasAnAccessibleName) {
    const auto checkAll = [this] {
        QCoreApplication::processEvents();
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            const bool control = widget->isVisible() &&
                                 (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                 widget->focusProxy() == nullptr;
            if (control && qobject_cast<QTabBar*>(widget) == nullptr) {
                EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name),
                          "")
                    << widget->metaObject()->className() << " "
                    << widget->objectName().toStdString();
            }
        }
    };
    checkAll();
    for (const Game* game : games()) {
        for (const Mode mode : {Mode::Draw, Mode::Play, Mode::Watch}) {
            open(game->descriptor().id, game->blank(), mode);
            checkAll();
        }
        if (const Workbench* workbench = game->workbench();
            workbench != nullptr && !workbench->options().starter.empty()) {
            window->openDocument(documentOf(*findGadget(workbench->options().starter)), Mode::Draw);
            checkAll();
        }
    }
    window->openKit({findGame("maze"), "doors"});
    checkAll();
    window->openLesson(builtInLessons(builtInCatalog()).front())->setEditing(true);
    checkAll();
}

std::set<QString> placeholdersIn(const QString& text) {
    std::set<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%L?\d)").globalMatch(text)) {
        found.insert(match.captured());
    }
    return found;
}

/// By context and source text.
std::map<std::pair<QString, QString>, QString> catalogueOf(const QString& language) {
    QFile file(GADGETRY_SOURCE_DIR "/translations/gadgetry_" + language + ".ts");
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    std::map<std::pair<QString, QString>, QString> entries;
    std::pair<QString, QString> key;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name" || xml.name() == u"source") {
            QString& part = xml.name() == u"name" ? key.first : key.second;
            part = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entries[key] =
                xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
        }
    }
    return entries;
}

TEST(Languages, EveryStringIsTranslatedWithItsPlaceholders) {
    const auto english = catalogueOf("en");
    ASSERT_GT(english.size(), 1000);
    for (const Language& language : languages() | std::views::drop(1)) {
        auto catalogue = catalogueOf(language.code);
        for (const auto& [key, unused] : english) {
            ASSERT_NE(catalogue[key], "")
                << language.code.toStdString() << ": " << key.second.toStdString();
            EXPECT_EQ(placeholdersIn(catalogue[key]), placeholdersIn(key.second))
                << catalogue[key].toStdString();
        }
    }
}

TEST_F(Classroom, EveryLanguageFitsTheWindowAndReachesTheLessons) {
    for (const Language& language : languages() | std::views::drop(1)) {
        installLanguage(language.code);
        openWindow();
        for (const Game* game : games()) {
            for (const Mode mode : {Mode::Draw, Mode::Play}) {
                open(game->descriptor().id, game->blank(), mode);
                EXPECT_EQ(window->grab().size(), QSize(1280, 720))
                    << language.code.toStdString() << " " << game->descriptor().id;
            }
        }
        for (const QFileInfo& file :
             QDir(GADGETRY_SOURCE_DIR "/resources/lessons").entryInfoList(QDir::Files)) {
            const std::string english = must(readTextFile(file.filePath().toStdString()));
            for (const LessonPage& page :
                 must(loadLesson(builtInCatalog(), file.filePath().toStdString())).pages) {
                EXPECT_EQ(english.find(page.text.substr(0, 40)), std::string::npos) << page.text;
                EXPECT_THAT(
                    Prose(QString::fromStdString(page.text + "\n\n" + page.solution)).faults(),
                    testing::IsEmpty())
                    << page.text;
                EXPECT_FALSE(Prose(QString::fromStdString(page.text)).plainText().contains('*'))
                    << page.text;
            }
        }
    }
    installLanguage("en");
}

}  // namespace

}  // namespace gadgetry::test
