#include <gmock/gmock.h>

#include "core/base/file.hpp"
#include "core/document/examples.hpp"
#include "core/teaching/gradebook.hpp"
#include "core/teaching/lesson_file.hpp"
#include "core/teaching/symmetries.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/lessons.hpp"

namespace gadgetry::test {
namespace {

class Homeworks : public testing::Test {
protected:
    /// Made from the assignment as the student's program reads it.
    AnswerFile perfectAnswersOf(const std::string& student) {
        const Lesson handedOut = must(readLesson(
            builtInCatalog(),
            writeLessonWithBoards(homework.assignmentFor(student, unlimited), unlimited)));
        AnswerFile file = answerFileFor(handedOut);
        for (const int index : taskPagesOf(handedOut)) {
            const LessonPage own =
                homework.pageFor(homework.lesson().pages[index], student, unlimited);
            file.responses[own.id] = {stampOf(handedOut.pages[index]), rightResponseTo(own)};
        }
        return file;
    }

    std::vector<GradedFile> gradeFolder() {
        return gradeFiles(builtInCatalog(), homework, filesHandedIn({folder.path("")}), 600,
                          unlimited);
    }

    PageId idOf(const std::string& title) const {
        return homework.lesson().pages[pageTitled(homework.lesson(), title)].id;
    }

    Budget unlimited;
    Homework homework{builtInLesson("doors"), unlimited};
    TemporaryFolder folder;
};

TEST_F(Homeworks, AnAssignmentHasNoAnswersAndBoardsOfItsOwn) {
    const std::string ann = writeLesson(homework.assignmentFor("Ann Lee", unlimited));
    for (const char* secret :
         {"\"answer\"", "\"solution\"", "\"right\"", "1024", "opponent is replaced"}) {
        EXPECT_THAT(ann, testing::Not(testing::HasSubstr(secret)));
    }
    const LessonPage& page = homework.lesson().pages[pageTitled(homework.lesson(), "Your turn")];
    const auto stampFor = [&](const std::string& name) {
        return stampOf(homework.pageFor(page, name, unlimited));
    };
    EXPECT_EQ(stampFor("Ann Lee"), stampFor(" ann  LEE "));
    std::set<std::string> stamps;
    int trueOnes = 0;
    for (int student = 0; student < 30; ++student) {
        const LessonPage own = homework.pageFor(page, std::to_string(student), unlimited);
        stamps.insert(stampOf(own));
        trueOnes += rightResponseTo(own).guess == Outcome::FirstWins ? 1 : 0;
    }
    EXPECT_GE(stamps.size(), 28);
    EXPECT_THAT(trueOnes, testing::AllOf(testing::Gt(7), testing::Lt(23)));
    EXPECT_FALSE(
        guarded([&] { return Homework(must(readLesson(builtInCatalog(), ann)), unlimited); }));
}

TEST_F(Homeworks, EveryPaperVariesItsOwnTask) {
    for (const char* id :
         {"pspace", "reduction", "spiders", "snowman", "hive", "tumbleweed", "metatheorems"}) {
        const Homework own(builtInLesson(id), unlimited);
        EXPECT_TRUE(own.varies(own.lesson().pages[pageTitled(own.lesson(), "Your turn")])) << id;
    }
}

TEST_F(Homeworks, ADrawnBoardIsOnlyTurnedOrMirroredAndKeepsItsAnswer) {
    for (const Game* game : games()) {
        const Document drawn = examplesOf(builtInCatalog(), *game).front();
        if (drawn.board.formula() || !game->descriptor().isPuzzle()) {
            continue;
        }
        const std::string id = game->descriptor().id;
        const Outcome outcome = solve(id, drawn.board).outcome;
        const std::vector<Board> images = likeImagesOf(*game, drawn.board, unlimited);
        for (const Board& image : images) {
            EXPECT_EQ(solve(id, image).outcome, outcome) << id;
        }
        EXPECT_TRUE(id != "maze" || images.size() == 8);
        EXPECT_TRUE(id != "lode-runner" || images.size() <= 2);
    }
    const Homework hive(builtInLesson("hive"), unlimited);
    const LessonPage& page = hive.lesson().pages[pageTitled(hive.lesson(), "The Spider")];
    std::set<Line> answers;
    for (int student = 0; student < 20; ++student) {
        answers.insert(
            rightResponseTo(hive.pageFor(page, std::to_string(student), unlimited)).moves);
    }
    EXPECT_GT(answers.size(), 6);
}

TEST_F(Homeworks, ShuffledChoicesKeepTheirRightOne) {
    const Homework questions(builtInLesson("pspace"), unlimited);
    const LessonPage& page =
        questions.lesson().pages[pageTitled(questions.lesson(), "Hard and complete")];
    std::set<int> places;
    for (int student = 0; student < 20; ++student) {
        const Question own = questions.pageFor(page, std::to_string(student), unlimited).question;
        places.insert(own.rightChoice.value_or(-1));
        EXPECT_EQ(own.choices.at(own.rightChoice.value_or(-1)), page.question.choices.back());
    }
    EXPECT_EQ(places.size(), 3);
}

TEST_F(Homeworks, ForgedDamagedAndForeignFilesAreToldFromHonestOnes) {
    const AnswerFile honest = perfectAnswersOf("Ann");
    folder.write("1.answers", "\xEF\xBB\xBF" + writeAnswers(honest));

    AnswerFile renamed = honest;
    renamed.student = "Bob";
    folder.write("2.answers", writeAnswers(renamed));

    AnswerFile cheating = perfectAnswersOf("Cy");
    cheating.responses[idOf("The rules")].response.moves = Line(10, "r");
    cheating.responses[idOf("Repair a gadget")].response.drawing =
        documentOf(*findGadget("maze/valve"));
    cheating.responses.erase(idOf("The size"));
    folder.write("3.answers", "{\"score\": 100," + writeAnswers(cheating).substr(1));

    AnswerFile foreign = honest;
    foreign.lessonId = "hive";
    folder.write("4.answers", writeAnswers(foreign));
    folder.write("5.answers", writeAnswers(honest).substr(0, 300));
    folder.write("6.docx", "PK\x03\x04\xff");
    folder.write(".hidden", "");

    const std::vector<GradedFile> files = gradeFolder();
    ASSERT_EQ(files.size(), 6);
    const int tasks = countOf(taskPagesOf(homework.lesson()));
    EXPECT_EQ(files[0].count(Grade::Right), tasks - 1);
    EXPECT_EQ(files[0].count(Grade::ToRead), 1);
    EXPECT_TRUE(files[0].remark.empty());
    EXPECT_EQ(files[1].count(Grade::OtherTask), 2);
    EXPECT_EQ(files[2].count(Grade::Wrong), 2);
    EXPECT_EQ(files[2].count(Grade::Unanswered), 1);
    EXPECT_THAT(files[3].remark.english(), testing::HasSubstr("another lesson"));
    EXPECT_THAT(files[4].remark.english(), testing::HasSubstr("Line"));
    EXPECT_TRUE(files[3].grades.empty() && files[4].grades.empty() && files[5].grades.empty());

    const std::optional<Document> walk =
        workOf(homework, files[0], files[0].grades.front(), unlimited);
    ASSERT_TRUE(walk);
    const MoveTree moves = walk.value_or(Document()).moves;
    EXPECT_EQ(moves.lineTo(moves.current()), honest.responses.at(idOf("The rules")).response.moves);
}

TEST_F(Homeworks, AnswersStillFindTheirPagesAfterTheLessonIsRearranged) {
    folder.write("ann.answers", writeAnswers(perfectAnswersOf("Ann")));
    Lesson lesson = homework.lesson();
    std::ranges::reverse(lesson.pages);
    lesson.pages.insert(lesson.pages.begin(), {"New"});
    lesson.title = "Renamed";
    homework = Homework(
        must(readLesson(builtInCatalog(), writeLessonWithBoards(lesson, unlimited))), unlimited);
    EXPECT_EQ(gradeFolder().front().count(Grade::Right), countOf(taskPagesOf(lesson)) - 1);
}

TEST_F(Homeworks, NamesStayTextInTheTableAndInsideTheFolder) {
    for (const char* name : {"=1+1", " @cmd", "007", "O\"Neil, Pat"}) {
        folder.write(std::to_string(digestOf(name)), writeAnswers({"doors", "", name, true}));
    }
    const std::string table = gradesAsCsv(homework.lesson(), gradeFolder());
    for (const char* cell :
         {"\n\"'=1+1\",0,", "\n\"'@cmd\",", "\n\"'007\",", "\n\"O\"\"Neil, Pat\","}) {
        EXPECT_THAT(table, testing::HasSubstr(cell));
    }
    EXPECT_THAT(fileStemsFor({"../a", "__/A", "b"}), testing::ElementsAre("___a", "___A 2", "b"));
    EXPECT_THAT(readStudents("Ann\r\n\r\n  Bo Li \r\n"), testing::ElementsAre("Ann", "Bo Li"));
    EXPECT_EQ(guarded([] { return readStudents("Ann\n\nann"); }).error().where.line, 3);
}

}  // namespace
}  // namespace gadgetry::test
