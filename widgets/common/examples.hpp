#pragma once

#include <vector>

#include <QString>

#include "core/document/examples.hpp"
#include "core/teaching/lesson.hpp"

namespace gadgetry {

/// An example's title is translated; a user's own title passes through.
QString titleOf(const Document& document);

/// In the order of a course, and in the user's language.
std::vector<Lesson> builtInLessons(const Catalog& catalog);
/// The texts of a built-in lesson's file come out in the user's language too.
Result<Lesson> loadLesson(const Catalog& catalog, const std::filesystem::path& path);
QString titleOf(const Gadget& gadget);

}  // namespace gadgetry
