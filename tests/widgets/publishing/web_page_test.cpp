#include "widgets/publishing/web_page.hpp"

#include <QDir>
#include <QJsonArray>
#include <QTest>

#include <gmock/gmock.h>

#include "core/teaching/gradebook.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/lessons.hpp"
#include "tests/widgets/publishing/browser.hpp"

namespace gadgetry::test {
namespace {

class WebPage : public testing::Test {
protected:
    void SetUp() override {
        if (Browser::program().isEmpty()) {
            GTEST_SKIP() << "chromium is not installed";
        }
        browser = std::make_unique<Browser>(QString::fromStdString(folder.path("")));
    }

    void TearDown() override {
        if (browser) {
            EXPECT_EQ(browser->mishaps().join('\n').toStdString(), "");
        }
        browser.reset();
    }

    /// Some pages of several lessons, to cover every kind of task.
    static Lesson sampler() {
        Lesson lesson{"Sampler"};
        const std::initializer_list<std::pair<const char*, const char*>> pages = {
            {"doors", "The clause"},         {"doors", "Your turn"},
            {"doors", "Walk the proof"},     {"hive", "The Spider"},
            {"spiders", "A forced turn"},    {"pspace", "Formulas"},
            {"pspace", "Hard and complete"}, {"doors", "Explain it to a classmate"},
            {"doors", "Repair a gadget"}};
        for (const auto& [id, title] : pages) {
            const Lesson source = builtInLesson(id);
            lesson.pages.push_back(source.pages[pageTitled(source, title)]);
        }
        assignIds(lesson);
        return lesson;
    }

    void open(const Lesson& lesson) {
        must(writeBytes(path(), webPageOf(lectureOf(builtInCatalog(), lesson), Ink::Colour,
                                          unlimited, [](int, int) {})));
        browser->open(QString::fromStdString(path()));
    }

    std::string path() const { return folder.path("page.html"); }

    void turnTo(int index) const {
        browser->evaluate(QString("page.turnTo(%1)").arg(index));
        EXPECT_LE(browser->evaluate("document.documentElement.scrollWidth").toInt(), 390)
            << "it must fit a phone";
    }

    QString pictureOfBoard() const {
        return browser
            ->evaluate(
                "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => "
                "done(page.board.canvas.toDataURL()))))")
            .toString();
    }

    /// By the places that the page marks on its board.
    void tapMove(const std::string& move) const {
        const QJsonArray points = browser
                                      ->evaluate(QString(R"({
            page.board.canvas.scrollIntoView({block: "center"});
            const view = page.board.view(), box = page.board.canvas.getBoundingClientRect();
            page.play.movesOnOffer().find(move => move.text === "%1").clicks.map(
                ([x, y]) => [box.x + view.x + x * view.scale, box.y + view.y + y * view.scale]) })")
                                                     .arg(QString::fromStdString(move)))
                                      .toArray();
        for (const QJsonValue point : points) {
            browser->click(QPointF(point[0].toDouble(), point[1].toDouble()));
        }
    }

    void playOut(const LessonPage& page, const Line& moves) const {
        const std::map<std::string, QString> keys = {
            {"l", "ArrowLeft"}, {"r", "ArrowRight"}, {"u", "ArrowUp"}, {"d", "ArrowDown"}};
        const bool isPuzzle = page.view.value_or(LessonView()).game().descriptor().isPuzzle();
        for (int index = 0; index < countOf(moves); ++index) {
            if (isPuzzle) {
                browser->press(keys.at(moves[index]));
            } else if (index % 2 == 0) {
                tapMove(moves[index]);
            } else {
                browser->waitUntil(QString("page.play.path.length > %1").arg(index));
            }
        }
    }

    void answer(const LessonPage& page) const {
        const Response right = rightResponseTo(page);
        if (isPlayed(page.task)) {
            playOut(page, right.moves);
        } else if (page.task == Task::Predict) {
            browser->click(right.guess == Outcome::FirstWins ? "#option1" : "#option2");
        } else if (right.choice) {
            browser->click(QString("#option%1").arg(*right.choice + 1));
        } else if (isQuestion(page.task)) {
            browser->click(right.number ? "#number" : "#written");
            browser->type(right.number ? QString::number(*right.number) : "Say \"why\"");
        }
    }

    Budget unlimited;
    TemporaryFolder folder;
    std::unique_ptr<Browser> browser;
};

TEST_F(WebPage, AnAssignmentIsDoneInTheBrowserAndMarkedByTheRules) {
    const Homework homework(sampler(), unlimited);
    open(homework.assignmentFor("Zoë </script>", unlimited));
    EXPECT_FALSE(
        browser
            ->evaluate(
                R"(page.pages.some(one => one.task?.right !== undefined || one.task?.solution ||
        one.play?.marks || one.exhibits.some(exhibit => exhibit.kind === "answer")))")
            .toBool(true));
    for (const int index : taskPagesOf(homework.lesson())) {
        turnTo(index);
        answer(homework.pageFor(homework.lesson().pages[index], "Zoë </script>", unlimited));
    }
    EXPECT_THAT(browser->textOf("#task"), testing::HasSubstr("needs the Gadgetry program"));

    browser->open(QString::fromStdString(path()));
    EXPECT_EQ(browser->textOf("#tally"), "Answered: 7 of 8");
    browser->click("#download");
    const auto downloads = [this] {
        return QDir(QString::fromStdString(folder.path("")))
            .entryInfoList({"*.answers"}, QDir::Files);
    };
    ASSERT_TRUE(QTest::qWaitFor([&] { return !downloads().empty(); }, 120'000));
    const GradedFile file =
        gradeFiles(builtInCatalog(), homework, {downloads().front().filePath().toStdString()}, 600,
                   unlimited)
            .front();
    EXPECT_EQ(file.student, "Zoë </script>");
    EXPECT_EQ(file.count(Grade::Right), 6);
    EXPECT_EQ(file.count(Grade::ToRead), 1);
}

TEST_F(WebPage, ALessonRunsItsPlaysMarksGuessesAndTellsWhereItsPositionsEnd) {
    using testing::HasSubstr;
    Lesson lesson = sampler();
    lesson.pages[2].view =
        LessonView{load(GADGETRY_SOURCE_DIR "/resources/examples/hive/4-new-game.gadgetry")};
    lesson.pages[2].task = Task::None;
    open(lesson);
    const QString still = pictureOfBoard();
    browser->press("PageDown");
    EXPECT_THAT(browser->textOf("#sentence"), HasSubstr("One literal is true"));
    browser->click("#nextMove");
    browser->click("#nextMove");
    const QString moved = pictureOfBoard();
    EXPECT_NE(moved, still);
    browser->click("#zoomIn");
    EXPECT_GT(browser->evaluate("page.board.zoom").toDouble(), 1);

    turnTo(2);
    EXPECT_TRUE(browser
                    ->evaluate(R"({
        let move;
        while ((move = page.play.movesHere().at(-1))?.to >= 0) { page.play.path.push(move); }
        page.play.show(0);
        !move || (page.play.play(move), true) })")
                    .toBool());
    browser->waitUntil("document.getElementById('status').innerText.includes('not among them')");

    turnTo(3);
    answer(lesson.pages[3]);
    EXPECT_THAT(browser->textOf("#feedback"), HasSubstr("✓ Right"));
    EXPECT_THAT(browser->textOf("#pages option:checked"), HasSubstr("✓"));
    browser->click("#takeBack");
    EXPECT_EQ(browser->textOf("#feedback"), "");

    turnTo(6);
    browser->click("#option1");
    EXPECT_THAT(browser->textOf("#feedback"), HasSubstr("✕"));
    browser->click("#option3");
    EXPECT_THAT(browser->textOf("#feedback"), HasSubstr("Only a first try"));
    EXPECT_THAT(browser->textOf("#pages option:checked"), testing::Not(HasSubstr("✓")));
}

}  // namespace
}  // namespace gadgetry::test
