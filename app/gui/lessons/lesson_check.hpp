#pragma once

#include <QStringList>

#include "core/teaching/lesson.hpp"

namespace gadgetry {

/// For each page whose task cannot be done, or whose text cannot be shown as meant, a sentence.
QStringList faultsOfLesson(const Lesson& lesson, Budget& budget);

}  // namespace gadgetry
