#pragma once

#include "core/teaching/marking.hpp"

namespace gadgetry {

struct SavedResponse {
    /// Of the task that it answers. See `stampOf`.
    std::string stamp;
    Response response;
};

/// What a student hands in. It holds no marks.
struct AnswerFile {
    std::string lessonId;
    std::string lessonTitle = {};
    std::string student = {};
    /// The tasks were those of the student's assignment, and not the lesson's own.
    bool isOfAssignment = false;
    std::map<PageId, SavedResponse> responses = {};
};

inline constexpr const char* answersFormat = "gadgetry-answers";
inline constexpr int answersVersion = 1;
inline constexpr const char* answersExtension = ".answers";

/// Differs between two tasks of different kinds, or on different boards.
std::string stampOf(const LessonPage& page);

/// With no responses yet.
AnswerFile answerFileFor(const Lesson& lesson);
Result<AnswerFile> readAnswers(const Catalog& catalog, std::string text);
std::string writeAnswers(const AnswerFile& file);

}  // namespace gadgetry
