// Lectures, as a hall sees them.

#include "tests/app/gui/lesson_fixture.hpp"
#include "tests/app/gui/text_audit.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/publishing/web_page.hpp"

namespace gadgetry::test {
namespace {

class Presenting : public LessonWindow {
protected:
    LectureView& stage() const { return find<LectureView>("stage"); }

    /// The screen of these tests has another size.
    void present() const {
        key(Qt::Key_F9);
        window->setWindowState(Qt::WindowNoState);
        window->resize(1280, 720);
        ASSERT_TRUE(
            eventually([this] { return stage().size() == QSize(1280, 720) && stage().isReady(); }));
    }

    /// All that is said up to the end, with the clicker's one key.
    QString clickThrough(const std::function<void(LectureView&)>& look) const {
        QString said;
        for (LectureView& shown = stage();; key(Qt::Key_PageDown)) {
            EXPECT_TRUE(eventually([&] { return shown.isReady(); }));
            said += shown.scene().words.plainText() + "\n";
            look(shown);
            if (shown.isAtEnd()) {
                return said;
            }
        }
    }

    static void expectRoomForTheSubject(LectureView& shown) {
        // A question's choices need more than one sentence's room.
        if (!shown.scene().words.markdown().contains("**A:**")) {
            EXPECT_GE(shown.subjectRect().height(), 0.7 * 720)
                << shown.accessibleName().toStdString();
        }
    }
};

TEST_F(Presenting, EveryLessonIsALectureOnOneKeyAndASmallWebPage) {
    for (const Lesson& course : builtInLessons(catalog)) {
        SCOPED_TRACE(course.title);
        window->openLesson(course);
        present();
        std::set<int> sections;
        const QString said = clickThrough([&](LectureView& shown) {
            expectRoomForTheSubject(shown);
            if (sections.insert(shown.sectionIndex()).second) {
                QStringList faults = illegibleTextIn(*window, SceneView::leastPixels);
                // An exponent is smaller, as in any typesetting.
                faults.removeIf([](const QString& fault) {
                    return fault.contains(QRegularExpression("^2..0 pixels: “.”"));
                });
                EXPECT_EQ(faults.join('\n').toStdString(), "");
            }
        });
        EXPECT_EQ(sections.size(), course.pages.size());
        EXPECT_FALSE(said.contains("Press Solve"));
        if (std::ranges::count(course.pages, "The idea", &LessonPage::title) > 0) {
            EXPECT_TRUE(said.contains("A cheat: ") && said.contains("search"));
        }
        key(Qt::Key_Escape);
        EXPECT_EQ(lesson().pageIndex() + 1, course.pages.size());
        if (course.id == "hive" || course.id == "snowman") {
            Budget unlimited;
            EXPECT_LT(webPageOf(lectureOf(catalog, course), Ink::Colour, unlimited, [](int, int) {})
                          .size(),
                      10'000'000);
        }
    }
}

TEST_F(Presenting, AReductionGoesThroughItsGadgetsAndTheirMoves) {
    const Route& route = *findRoute("formula", "maze", "plates");
    window->openDocument(documentOf(reduce(showpieceOf(route), "maze")), Mode::Watch);
    settle();
    tab().watchPage()->seek(1);
    present();
    const QString said = clickThrough([](LectureView& shown) {
        EXPECT_TRUE(shown.scene().formula);
        expectRoomForTheSubject(shown);
    });
    for (const char* part :
         {"Choose true", "Door pos opens", "A cheat: Leave too early", "because the formula is"}) {
        EXPECT_TRUE(said.contains(part)) << part;
    }
}

TEST_F(Presenting, ControlsComeWithThePointerAndNotesFitOneScreen) {
    window->openLesson(builtInLesson("reduction"));
    key(Qt::Key_F9);
    EXPECT_TRUE(window->isFullScreen());
    EXPECT_EQ(theme().text, QColor(Qt::black));
    EXPECT_THROW(find("presentingControls"), std::runtime_error);
    pointAt(stage(), {300, 301});
    EXPECT_NO_THROW(find("presentingControls"));

    ASSERT_TRUE(eventually([this] { return stage().isReady(); }));
    trigger("notes");
    EXPECT_THAT(textOf("notesText"), testing::HasSubstr("wrong way"));
    EXPECT_EQ(find("speakerNotes").window(), window.get());
    EXPECT_LE(stage().width(), find("speakerNotes").mapTo(window.get(), QPoint()).x());

    key(Qt::Key_PageDown, Qt::ShiftModifier);
    trigger("liveBoard");
    EXPECT_EQ(lesson().pageIndex(), 1);
    EXPECT_TRUE(eventually([this] { return canvas().isVisible(); }));
    key(Qt::Key_PageDown);
    EXPECT_EQ(stage().sectionIndex(), 1);
    trigger("liveBoard");
    key(Qt::Key_Escape);
    EXPECT_EQ(&theme(), &Theme::light());
    EXPECT_THROW(stage(), std::runtime_error);
}

}  // namespace
}  // namespace gadgetry::test
