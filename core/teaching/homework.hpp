#pragma once

#include "core/teaching/lesson.hpp"

namespace gadgetry {

/// A teacher's lesson, from which each student's name gives a copy with instances of its own. The
/// name alone decides, so marking needs no record of what was handed out.
class Homework {
public:
    /// Refuses (see `guarded`) an assignment, since that has no answers, and a lesson without
    /// tasks.
    Homework(Lesson lesson, Budget& budget);

    const Lesson& lesson() const { return lesson_; }

    /// Whether students get different boards, or orders of choices, on this page.
    bool varies(const LessonPage& page) const { return varying_.contains(page.id); }

    /// One of the lesson's pages as that student gets it, but still with its answer.
    LessonPage pageFor(const LessonPage& page, const std::string& student, Budget& budget) const;
    /// Without answers, solutions, strategies and speaker notes.
    Lesson assignmentFor(const std::string& student, Budget& budget) const;

private:
    Lesson lesson_;
    /// With the turned and mirrored boards to pick from, if the page gets no fresh ones.
    std::map<PageId, std::vector<Board>> varying_;
};

inline constexpr int mostStudents = 2'000;
inline constexpr int longestName = 200;

/// Equal for two spellings that differ only in blanks, or in the case of A to Z.
std::string keyOfName(std::string_view name);
/// One name a line. Refuses (see `guarded`) an empty list, and a name that comes twice.
std::vector<std::string> readStudents(std::string_view text);
/// A different name of a file, without an extension, for each of them.
std::vector<std::string> fileStemsFor(const std::vector<std::string>& students);

}  // namespace gadgetry
