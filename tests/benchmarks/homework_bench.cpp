#include <benchmark/benchmark.h>

#include "core/teaching/gradebook.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/lessons.hpp"

namespace gadgetry::test {
namespace {

/// Every fifth file is a classmate's under another name, and every seventh has its moves cut short.
void writeClass(const Homework& homework, int students, const TemporaryFolder& folder) {
    Budget unlimited;
    for (int student = 0; student < students; ++student) {
        const std::string name = "Student " + std::to_string(student);
        AnswerFile file{homework.lesson().id, "", student % 5 == 4 ? name + " the copier" : name,
                        true};
        for (const int index : taskPagesOf(homework.lesson())) {
            const LessonPage page =
                homework.pageFor(homework.lesson().pages[index], name, unlimited);
            Response response = rightResponseTo(page);
            response.moves.resize(response.moves.size() / (student % 7 == 6 ? 2 : 1));
            file.responses[page.id] = {stampOf(page), response};
        }
        folder.write(name + answersExtension, writeAnswers(file));
    }
}

void markHundredFiles(benchmark::State& state, const char* lesson) {
    Budget unlimited;
    const TemporaryFolder folder;
    writeClass(Homework(builtInLesson(lesson), unlimited), 100, folder);
    while (state.KeepRunning()) {
        const Homework homework(builtInLesson(lesson), unlimited);
        for (const GradedFile& file : gradeFiles(builtInCatalog(), homework,
                                                 filesHandedIn({folder.path("")}), 10, unlimited)) {
            for (const TaskGrade& grade : file.grades) {
                state.counters[std::string(wordFor(grade.grade))].value += 1;
            }
        }
    }
}

BENCHMARK_CAPTURE(markHundredFiles, doors, "doors")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(markHundredFiles, spiders, "spiders")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(markHundredFiles, snowman, "snowman")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(markHundredFiles, hive, "hive")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(markHundredFiles, tumbleweed, "tumbleweed")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gadgetry::test
