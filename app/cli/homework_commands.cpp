#include "app/cli/files.hpp"
#include "core/base/file.hpp"
#include "core/base/text.hpp"
#include "core/teaching/gradebook.hpp"
#include "core/teaching/lesson_file.hpp"

namespace gadgetry::cli {
namespace {

std::vector<std::string> studentsIn(const std::string& path) {
    const Result<std::vector<std::string>> students =
        guarded([&] { return readStudents(orRefuse(readTextFile(path))); });
    if (!students) {
        throw Refusal({students.error().cause, students.error().where, path});
    }
    return *students;
}

/// Students' text must not steer the terminal, or pose as another row.
std::string onOneLine(const std::string& text) {
    const std::string harmless = withoutControlCharacters(text);
    const std::vector<std::string_view> words = wordsOf(harmless);
    return joined({words.begin(), words.end()}, " ");
}

void reportGrades(const GradedFile& file, Console& console) {
    constexpr std::array signs = {"✓", "✕", "–", "?", "✎", "≠"};
    Console entry(true);
    entry.field("file", file.path.string());
    entry.field("name", file.student);
    entry.field("status", file.grades.empty() ? "refused" : "marked");
    entry.field("remark", file.remark.english());
    if (file.grades.empty()) {
        console.entry("files", entry);
        Console::warn({{file.remark, {}, file.path.string()}});
        return;
    }
    entry.count("right", file.count(Grade::Right));
    std::string row;
    for (const TaskGrade& grade : file.grades) {
        row += std::string(signs[static_cast<std::size_t>(grade.grade)]) + " ";
        Console task(true);
        task.count("page", grade.page + 1);
        task.field("mark", std::string(wordFor(grade.grade)));
        task.field("reason", grade.reason.english());
        entry.entry("marks", task);
    }
    console.entry("files", entry);
    console.say(row + " " + std::to_string(file.count(Grade::Right)) + "/" +
                std::to_string(file.grades.size()) + "  " + onOneLine(file.student) +
                (file.remark.empty() ? "" : "  (" + file.remark.english() + ")"));
}

}  // namespace

Exit assign(const Arguments& arguments, Console& console) {
    Budget unlimited;
    const std::vector<std::string> students = studentsIn(arguments.students);
    const Homework homework(orRefuse(readLessonFile(arguments.catalog, arguments.file)), unlimited);
    Line files;
    for (const std::string& stem : fileStemsFor(students)) {
        files.push_back((std::filesystem::path(arguments.output) / (stem + ".lesson")).string());
        if (isSameFile(files.back(), arguments.file)) {
            refuseToReplace(files.back());
        }
    }
    // If the folder cannot be made, writing the first file says why.
    std::error_code ignored;
    std::filesystem::create_directories(arguments.output, ignored);
    for (int index = 0; index < countOf(students); ++index) {
        orRefuse(writeReadableFile(
            files[index],
            writeLessonWithBoards(homework.assignmentFor(students[index], unlimited), unlimited)));
        console.say(files[index]);
    }
    console.moves("files", files);
    return Exit::Answered;
}

Exit mark(const Arguments& arguments, Console& console) {
    constexpr double usualSecondsEach = 10;
    Budget budget({.megabytes = arguments.limits.megabytes});
    const Homework homework(orRefuse(readLessonFile(arguments.catalog, arguments.file)), budget);
    const std::vector<std::filesystem::path> paths =
        filesHandedIn({arguments.handedIn.begin(), arguments.handedIn.end()});
    if (paths.empty()) {
        refuse(msg("homework", "There are no answer files there."));
    }
    for (const std::filesystem::path& path : paths) {
        if (isSameFile(path.string(), arguments.output)) {
            refuseToReplace(arguments.output);
        }
    }
    const std::vector<GradedFile> files =
        gradeFiles(arguments.catalog, homework, paths,
                   arguments.limits.seconds.value_or(usualSecondsEach), budget);
    console.count("tasks", countOf(taskPagesOf(homework.lesson())));
    bool hasRefused = false;
    bool hasUnknown = false;
    for (const GradedFile& file : files) {
        reportGrades(file, console);
        hasRefused = hasRefused || file.grades.empty();
        hasUnknown = hasUnknown || file.count(Grade::Unknown) > 0;
    }
    console.say("✓ right, ✕ wrong, – unanswered, ? unknown, ✎ to read, ≠ other task");
    if (!arguments.output.empty()) {
        orRefuse(writeFile(arguments.output, gradesAsCsv(homework.lesson(), files)));
    }
    if (hasRefused) {
        return Exit::Failed;
    }
    return hasUnknown ? Exit::LimitReached : Exit::Answered;
}

}  // namespace gadgetry::cli
