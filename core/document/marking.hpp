#pragma once

#include "core/document/lesson.hpp"

namespace gadgetry {

/// What a student has done with a page's board.
struct Submission {
    /// The board as it was set, and as it is now with the moves played on it.
    Document set;
    Document now;
    Outcome guess = Outcome::Open;
};

/// By search or by the gadget check, never by comparing with a stored answer.
CheckReport markTask(Task task, const Submission& attempt, Budget& budget);

}  // namespace gadgetry
