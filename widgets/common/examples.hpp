#pragma once

#include <vector>

#include <QString>

#include "core/document/lesson.hpp"

namespace gadgetry {

/// The documents in resources/examples/<game id>, in the order of their file names.
std::vector<Document> examplesOf(const Game& game);
/// Gadgets of any game with a free region.
const std::vector<Document>& gadgetsToComplete();

/// An example's title is translated; a user's own title passes through.
QString titleOf(const Document& document);

/// In the order of a course, and in the user's language.
const std::vector<Lesson>& builtInLessons();
/// The texts of a built-in lesson's file come out in the user's language too.
Result<Lesson> loadLesson(const std::filesystem::path& path);
QString titleOf(const Gadget& gadget);

}  // namespace gadgetry
