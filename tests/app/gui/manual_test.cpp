// The manual's links and pictures, and the screenshots that `./run pictures` takes.

#include <QApplication>
#include <QDialog>
#include <QFile>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>
#include <QVariantAnimation>

#include "core/board/formula_board.hpp"
#include "core/trace/outline.hpp"
#include "tests/app/gui/lesson_fixture.hpp"
#include "widgets/demonstration/demonstration_view.hpp"
#include "widgets/export/gif_writer.hpp"
#include "widgets/lecture/lecture_view.hpp"

namespace gadgetry::test {
namespace {

TEST_F(Window, EveryPictureAndPageThatTheManualNamesIsInTheProgram) {
    const QRegularExpression link(R"(\]\(([\w/-]+\.(png|md)))");
    int pictures = 0;
    for (const auto& [path, text] : builtInResources()) {
        if (!path.starts_with("docs/")) {
            continue;
        }
        for (const auto& match : link.globalMatch(QString::fromStdString(text))) {
            const QString target = "docs/" + match.captured(1);
            const bool isPicture = match.captured(2) == "png";
            EXPECT_TRUE(isPicture ? QFile::exists(":/" + target)
                                  : catalog.findResource(target.toStdString()) != nullptr)
                << path << " names " << target.toStdString();
            pictures += isPicture ? 1 : 0;
        }
    }
    EXPECT_GT(pictures, 50);
}

TEST_F(Window, EveryGamesPageHasAPicture) {
    for (const GamePack* pack : catalog.packs()) {
        for (const ManualPage& page : pack->manual) {
            EXPECT_THAT(*catalog.findResource("docs/" + page.name + ".md"),
                        testing::HasSubstr("!["))
                << page.name;
        }
    }
}

class ManualPictures : public LessonWindow {
protected:
    void SetUp() override {
        if (qEnvironmentVariableIsEmpty("GADGETRY_PICTURES")) {
            GTEST_SKIP() << "only ./run pictures takes screenshots";
        }
        LessonWindow::SetUp();
        window->resize(1280, 720);
    }

    static QString pathOf(const QString& name) {
        return qEnvironmentVariable("GADGETRY_PICTURES") + "/" + name;
    }

    /// Thumbnails and cameras give no sign of being done, so here a pause is the simplest way.
    QImage still(QWidget* widget = nullptr, int pause = 900) const {
        EXPECT_TRUE(eventually([this] {
            const auto views = window->findChildren<DemonstrationView*>();
            return (window->currentTab() == nullptr || !isBusy()) &&
                   std::ranges::none_of(
                       views, [](auto* view) { return view->isVisible() && view->isBusy(); });
        }));
        QTest::qWait(pause);
        return (widget != nullptr ? widget : window.get())->grab().toImage();
    }

    void take(const QString& name, QWidget* widget = nullptr) const {
        EXPECT_TRUE(still(widget).save(pathOf(name + ".png")));
    }

    void takeDialog(const QString& name, Qt::Key shortcut, Qt::KeyboardModifiers modifiers) const {
        key(shortcut, modifiers);
        auto& dialog = find<QDialog>(QString());
        take(name, &dialog);
        dialog.close();
        window->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    void openExample(const QString& name) const {
        ASSERT_TRUE(
            window->openFile(GADGETRY_SOURCE_DIR "/resources/examples/" + name + ".gadgetry"));
    }

    void watchMaze(const char* formula) const {
        const Route& route = *catalog.findRoute("formula", "maze", "");
        const Board source = boardOf(parse(formula));
        window->openDocument({&route.source(), source}, Mode::Watch);
        tab().model().reduce({&route, source}, LargeBoards::Build);
        settle();
    }

    void stepOn(int steps) const {
        for (; steps > 0; --steps) {
            QTest::keyClick(tab().watchPage(), Qt::Key_Right);
        }
    }
};

TEST_F(ManualPictures, OfHomeAndTheMap) {
    QTest::qWait(2000);
    take("home");
    takeDialog("map", Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
}

TEST_F(ManualPictures, OfAReduction) {
    watchMaze("exists y forall x: x <-> y");
    QTest::keyClick(tab().watchPage(), Qt::Key_Home);
    stepOn(4);
    take("watch");
    QTest::keyClick(tab().watchPage(), Qt::Key_End);
    key(Qt::Key_F5);
    QTest::qWait(1000);
    take("verdict");
    takeDialog("export", Qt::Key_E, Qt::ControlModifier);
}

TEST_F(ManualPictures, OfGames) {
    open("formula", boardOf(parse("forall x exists y: (x | !y) & (!x | y)")), Mode::Play);
    take("formula");
    openExample("schaefer/1-shared-variable");
    key(Qt::Key_2, Qt::ControlModifier);
    take("schaefer");
    openExample("schaefer/4-forall-gadget");
    key(Qt::Key_2, Qt::ControlModifier);
    key(Qt::Key_End);
    take("moves");
    openExample("sokoban/2-two-rooms");
    key(Qt::Key_2, Qt::ControlModifier);
    auto& tabs = *tab().findChild<QTabBar*>("rightTabs");
    tabs.setCurrentIndex(tabs.count() - 1);
    tab().page().setFocus();
    for (const Qt::Key step : {Qt::Key_Up, Qt::Key_Left}) {
        QTest::keyClick(&tab().page(), step);
        settle();
    }
    take("rules");
}

TEST_F(ManualPictures, OfTheLab) {
    window->openDocument(documentOf(*findGadget("maze/valve-broken")), Mode::Draw);
    QTest::qWait(1000);
    take("lab");
    takeDialog("library", Qt::Key_L, Qt::ControlModifier);
}

TEST_F(ManualPictures, OfDesigning) {
    window->openDocument(documentOf(*findGadget("maze/valve-broken")), Mode::Draw);
    find<QTabWidget>("labTabs").setCurrentIndex(1);
    const int row = tab().model().design().ports.front().at.cell().y;
    press("markFree");
    drag({at(1, row), at(5, row)});
    press("allow one-way");
    press("completeGadget");
    ASSERT_TRUE(eventually([this] { return !tab().search()->isRunning(); }));
    take("completing");
    ASSERT_TRUE(window->openFile(GADGETRY_SOURCE_DIR "/resources/kits/puzzlescript/pull.kit"));
    ASSERT_TRUE(eventually([this] { return !window->findChild<KitTab*>()->isChecking(); }));
    take("kit");
}

TEST_F(ManualPictures, OfHomework) {
    window->openLesson(builtInLesson("doors"));
    trigger("exportAssignment");
    find<QPlainTextEdit>("studentNames").setPlainText("Student 1\nStudent 2\nStudent 3");
    take("assignment", &find<QDialog>(QString()));
}

TEST_F(ManualPictures, OfALesson) {
    const std::vector<Lesson> lessons = builtInLessons(catalog);
    window->openLesson(lessons.at(2));
    turnTo(3);
    take("lesson");
    LectureView stage(lectureOf(catalog, lessons.at(2)), 4);
    stage.resize(window->size());
    stage.show();
    for (int click = 0; click < 8; ++click) {
        ASSERT_TRUE(eventually([&] { return stage.isReady(); }));
        stage.step(1);
    }
    take("stage", &stage);
}

TEST_F(ManualPictures, OfTheWindowAtWork) {
    watchMaze("forall x exists y: x <-> y");
    QTest::keyClick(tab().watchPage(), Qt::Key_Home);
    std::vector<Still> stills;
    for (int step = 1; step < countOf(outlineOf(*tab().model().chain())); ++step) {
        stepOn(1);
        stills.push_back({still(), 1800});
    }
    QTest::keyClick(tab().watchPage(), Qt::Key_End);
    key(Qt::Key_F5);
    stills.push_back({still(nullptr, 1500), 3000});
    press("replay");
    for (int frame = 0; frame < 12; ++frame) {
        QTest::qWait(450);
        stills.push_back({window->grab().toImage(), 450});
    }
    QFile file(pathOf("window.gif"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    EXPECT_GT(file.write(gifOf(countOf(stills), [&](int index) { return stills[index]; })), 0);
}

}  // namespace
}  // namespace gadgetry::test
