#include "core/teaching/gradebook.hpp"

#include <algorithm>

#include "core/base/file.hpp"
#include "core/base/text.hpp"
#include "core/teaching/task_play.hpp"

namespace gadgetry {
namespace {

LessonPage pageAsSet(const Homework& homework, const GradedFile& file, int index, Budget& budget) {
    const LessonPage& page = homework.lesson().pages[index];
    return file.isOfAssignment ? homework.pageFor(page, file.student, budget) : page;
}

TaskGrade gradeOf(const LessonPage& page, const SavedResponse& saved, Budget& budget) {
    TaskGrade graded{.response = saved.response};
    if (saved.stamp != stampOf(page)) {
        graded.grade = Grade::OtherTask;
        graded.reason = msg("homework",
                            "It answers another board or task than this student's. The file was "
                            "copied or renamed, or the page has changed since.");
        return graded;
    }
    if (page.task == Task::Written || (page.task == Task::Number && !saved.response.number)) {
        graded.grade = trimmed(saved.response.text).empty() ? Grade::Unanswered : Grade::ToRead;
        return graded;
    }
    // The words still find a choice that has moved, and the number one that was reworded.
    const std::vector<std::string>& choices = page.question.choices;
    if (std::ranges::count(choices, saved.response.text) == 1) {
        graded.response.choice =
            static_cast<int>(std::ranges::find(choices, saved.response.text) - choices.begin());
    }
    const CheckReport report = markResponse(page, graded.response, Opponent::Unknown, budget);
    constexpr std::array grades = {Grade::Right, Grade::Wrong, Grade::Unknown};
    graded.grade = grades[static_cast<std::size_t>(report.status)];
    graded.reason = report.reason;
    return graded;
}

GradedFile gradeFile(const Catalog& catalog, const Homework& homework,
                     const std::filesystem::path& path, double secondsEach, Budget& budget) {
    GradedFile file{path};
    const Result<AnswerFile> answers =
        guarded([&] { return orRefuse(readAnswers(catalog, orRefuse(readTextFile(path)))); });
    if (!answers) {
        file.remark = msg("homework", "The file is damaged, or is no answer file. %1")
                          .arg(Error{answers.error().cause, answers.error().where}.describe());
        return file;
    }
    file.student = answers->student;
    file.isOfAssignment = answers->isOfAssignment;
    if (answers->lessonId != homework.lesson().id) {
        file.remark = msg("homework", "These are answers to another lesson: “%1”.")
                          .arg(excerpt(answers->lessonTitle));
        return file;
    }
    for (const int index : taskPagesOf(homework.lesson())) {
        TaskGrade& grade = file.grades.emplace_back();
        const auto saved = answers->responses.find(homework.lesson().pages[index].id);
        if (saved != answers->responses.end()) {
            const LessonPage page = pageAsSet(homework, file, index, budget);
            Budget slice(budget, secondsEach);
            grade = gradeOf(page, saved->second, slice);
        }
        grade.page = index;
    }
    return file;
}

void addRemarks(std::vector<GradedFile>& files) {
    std::map<std::string, int> filesOfName;
    for (const GradedFile& file : files) {
        filesOfName[keyOfName(file.student)] += file.grades.empty() ? 0 : 1;
    }
    for (GradedFile& file : files) {
        if (file.grades.empty()) {
            continue;
        }
        if (!file.isOfAssignment) {
            file.remark = msg("homework",
                              "Answered in the lesson itself, which shows the answers, and not in "
                              "an assignment.");
        }
        if (filesOfName[keyOfName(file.student)] > 1) {
            file.remark =
                followedBy(file.remark, msg("homework", "Another file has the same name."));
        }
        if (file.count(Grade::OtherTask) > 0) {
            file.remark = followedBy(
                file.remark,
                msg("homework", "Some answers are to boards that are not this student's."));
        }
    }
}

/// An apostrophe keeps a spreadsheet from reading a formula, a number or a date.
std::string csvText(std::string_view text) {
    constexpr std::string_view notTextual = "=+-@.0123456789";
    const std::string_view visible = trimmed(text);
    const bool needsApostrophe =
        !visible.empty() && notTextual.find(visible.front()) != std::string_view::npos;
    std::string cell = needsApostrophe ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

}  // namespace

int GradedFile::count(Grade grade) const {
    return static_cast<int>(std::ranges::count(grades, grade, &TaskGrade::grade));
}

std::vector<int> taskPagesOf(const Lesson& lesson) {
    std::vector<int> pages;
    for (int index = 0; index < countOf(lesson.pages); ++index) {
        if (lesson.pages[index].task != Task::None) {
            pages.push_back(index);
        }
    }
    return pages;
}

std::vector<std::filesystem::path> filesHandedIn(const std::vector<std::filesystem::path>& paths) {
    namespace fs = std::filesystem;
    constexpr int mostFiles = 5 * mostStudents;
    const std::set<std::string> passedOver = {".lesson", ".html", ".csv"};
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        std::error_code failure;
        if (!fs::is_directory(path, failure)) {
            files.push_back(path);
            continue;
        }
        std::set<fs::path> found;
        for (fs::recursive_directory_iterator entry(path, failure); !failure && entry != end(entry);
             entry.increment(failure)) {
            std::error_code unreadable;
            if (entry->path().filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file(unreadable) &&
                       !passedOver.contains(extensionOf(entry->path()))) {
                found.insert(entry->path());
            }
            if (countOf(found) > mostFiles) {
                refuse(msg("homework", "The folder holds more than the limit of %1 files.")
                           .arg(mostFiles));
            }
        }
        if (failure) {
            throw Refusal({Message::verbatim(failure.message()), {}, path.string()});
        }
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

std::vector<GradedFile> gradeFiles(const Catalog& catalog, const Homework& homework,
                                   const std::vector<std::filesystem::path>& files,
                                   double secondsEach, Budget& budget) {
    std::vector<GradedFile> graded;
    for (const std::filesystem::path& path : files) {
        graded.push_back(gradeFile(catalog, homework, path, secondsEach, budget));
        spendOrRefuse(budget, 0);
    }
    addRemarks(graded);
    return graded;
}

std::optional<Document> workOf(const Homework& homework, const GradedFile& file,
                               const TaskGrade& grade, Budget& budget) {
    const LessonPage page = pageAsSet(homework, file, grade.page, budget);
    if (!page.view || isQuestion(page.task)) {
        return std::nullopt;
    }
    Document work =
        grade.response.drawing ? *grade.response.drawing : documentOf(*page.view, budget);
    work.title = file.student + ": " + page.title;
    if (isPlayed(page.task)) {
        const std::unique_ptr<Match> match = matchOfTask(work);
        // It stops before an illegal move, which the grade's reason names.
        static_cast<void>(match->goTo(grade.response.moves));
        work.moves.select(work.moves.addLine(work.moves.current(), match->line()));
    }
    return work;
}

std::string_view wordFor(Grade grade) {
    constexpr std::array words = {"right",   "wrong",   "unanswered",
                                  "unknown", "to read", "other task"};
    return words[static_cast<std::size_t>(grade)];
}

std::string gradesAsCsv(const Lesson& lesson, const std::vector<GradedFile>& files) {
    const std::vector<int> pages = taskPagesOf(lesson);
    std::vector<std::string> header = {"name", "right", "tasks"};
    for (const int page : pages) {
        header.push_back(
            csvText("page " + std::to_string(page + 1) + ": " + lesson.pages[page].title));
    }
    header.insert(header.end(), {"file", "remark"});
    // Without the byte-order mark, Excel would not read the names as UTF-8.
    std::string table = "\xEF\xBB\xBF" + joined(header, ",") + "\r\n";
    for (const GradedFile& file : files) {
        std::vector<std::string> row = {csvText(file.student)};
        if (!file.grades.empty()) {
            row.push_back(std::to_string(file.count(Grade::Right)));
            row.push_back(std::to_string(pages.size()));
        }
        for (const TaskGrade& grade : file.grades) {
            row.push_back(grade.grade == Grade::ToRead ? csvText("to read: " + grade.response.text)
                                                       : std::string(wordFor(grade.grade)));
        }
        row.resize(header.size() - 2);
        row.push_back(csvText(file.path.filename().string()));
        row.push_back(csvText(file.remark.english()));
        table += joined(row, ",") + "\r\n";
    }
    return table;
}

}  // namespace gadgetry
