#pragma once

#include "core/teaching/answer_file.hpp"
#include "core/teaching/homework.hpp"

namespace gadgetry {

enum class Grade : std::uint8_t {
    Right,
    Wrong,
    Unanswered,
    /// The search ran out.
    Unknown,
    /// A written answer.
    ToRead,
    /// It was given to another task than this student's, such as a classmate's board.
    OtherTask
};

struct TaskGrade {
    /// Among the lesson's pages, from 0.
    int page = 0;
    Grade grade = Grade::Unanswered;
    Message reason = {};
    Response response = {};
};

/// One file that was handed in.
struct GradedFile {
    std::filesystem::path path;
    std::string student = {};
    bool isOfAssignment = false;
    /// One for each task, or none if the file is damaged or foreign.
    std::vector<TaskGrade> grades = {};
    /// Why it was not marked, or else what the teacher should know of it.
    Message remark = {};

    int count(Grade grade) const;
};

/// The pages that have tasks, from 0.
std::vector<int> taskPagesOf(const Lesson& lesson);

/// The files among the paths, and those in and below the folders, in order. In a folder, lessons,
/// web pages, tables and hidden files are passed over.
std::vector<std::filesystem::path> filesHandedIn(const std::vector<std::filesystem::path>& paths);

/// Checks every answer afresh, each within `secondsEach`. Refuses (see `guarded`) only when the
/// budget is spent.
std::vector<GradedFile> gradeFiles(const Catalog& catalog, const Homework& homework,
                                   const std::vector<std::filesystem::path>& files,
                                   double secondsEach, Budget& budget);

/// The student's board with their moves or their drawing. Nothing if the task has neither. Refuses
/// (see `guarded`).
std::optional<Document> workOf(const Homework& homework, const GradedFile& file,
                               const TaskGrade& grade, Budget& budget);

/// As scripts and tables have it.
std::string_view wordFor(Grade grade);
/// A row for each file. Spreadsheets read what users wrote as text, and never as a formula.
std::string gradesAsCsv(const Lesson& lesson, const std::vector<GradedFile>& files);

}  // namespace gadgetry
