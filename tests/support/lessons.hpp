#pragma once

#include "core/teaching/answer_file.hpp"

namespace gadgetry::test {

/// By its id, such as "doors", and in English.
Lesson builtInLesson(const std::string& id);
/// The first page with that title. Throws if there is none.
int pageTitled(const Lesson& lesson, const std::string& title);

/// What a student who knows everything hands in for a page that still has its answer.
Response rightResponseTo(const LessonPage& page);

}  // namespace gadgetry::test
