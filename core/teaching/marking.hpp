#pragma once

#include "core/teaching/lesson.hpp"

namespace gadgetry {

/// What a student has done about a page's task. Each kind of task reads one member.
struct Response {
    Outcome guess = Outcome::Open;
    /// From the position that was set.
    Line moves = {};
    std::optional<Document> drawing = {};
    /// Among the page's choices, from 0.
    std::optional<int> choice = {};
    std::optional<double> number = {};
    /// A written answer, or the words of the choice.
    std::string text = {};
};

/// Who is known to have made the moves of the student's opponent.
enum class Opponent : std::uint8_t {
    /// The engine, a moment ago.
    Witnessed,
    /// Anybody, since they come from a file. Every move of the student must then keep the win.
    Unknown
};

/// A board's task is marked by the rules, a search or the gadget check, and never by comparing with
/// a stored answer. What cannot be marked, as a written answer, is OutOfBudget.
CheckReport markResponse(const LessonPage& page, const Response& response, Opponent opponent,
                         Budget& budget);

struct Prediction {
    Outcome outcome = Outcome::Open;
    /// The answer, with what it rests on.
    Message reason;
};

/// A board that is as a sound route built it has its source's answer. Refuses (see `guarded`) when
/// there is none within the budget.
Prediction predictionOf(const LessonView& view, Budget& budget);

/// Why the page's task cannot be done, or not be marked within the budget. Empty if all is well.
Message faultOfTask(const LessonPage& page, Budget& budget);

}  // namespace gadgetry
