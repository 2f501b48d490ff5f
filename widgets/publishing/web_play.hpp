#pragma once

#include "widgets/lecture/lecture.hpp"
#include "widgets/publishing/drawing_recorder.hpp"

namespace gadgetry {

/// The room that the web page's boards are drawn for.
inline constexpr QSizeF webRoom(900, 560);

/// The positions and moves of a playable board, as resources/web/play.js describes them. With
/// `givesAnswers`, a winning move comes with its mark. Nothing for a board that is too large, or
/// is no legal position. Refuses (see `guarded`) when the budget is spent.
std::optional<QJsonObject> playForWeb(const LessonPage& page, const Document& set, const Shot& like,
                                      bool givesAnswers, DrawingRecorder& recorder, Budget& budget);

}  // namespace gadgetry
