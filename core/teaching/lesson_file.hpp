#pragma once

#include "core/teaching/lesson.hpp"

namespace gadgetry {

/// The plain texts of version 1 become Markdown that reads the same.
Result<Lesson> readLesson(const Catalog& catalog, std::string text);
/// An error names the file.
Result<Lesson> readLessonFile(const Catalog& catalog, const std::filesystem::path& path);
/// It leaves out the pictures that no page names.
std::string writeLesson(const Lesson& lesson);
/// With the board and the steps of each reduction in it, so that its pages stay as they are
/// whatever the routes build later. Without them if the file would be too large to open. Refuses
/// (see `guarded`).
std::string writeLessonWithBoards(const Lesson& lesson, Budget& budget);
bool isLessonPath(const std::filesystem::path& path);

/// As the files have it.
std::string_view wordFor(Task task);

}  // namespace gadgetry
