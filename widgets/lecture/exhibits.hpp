#pragma once

#include "core/explain/explanation.hpp"
#include "core/teaching/lesson.hpp"
#include "core/trace/stepper.hpp"
#include "widgets/lecture/shot.hpp"
#include "widgets/prose/prose.hpp"

/// All of these refuse (see `guarded`) when the budget is spent.
namespace gadgetry {

/// Something said, and the boards that run meanwhile. With no boards, the last one stays.
struct Moment {
    Prose words;
    std::vector<Shot> shots = {};
};

/// What a lecturer shows after a page's text: a play, a strategy, or the answer to its task.
struct Exhibit {
    enum class Kind : std::uint8_t { Use, Cheat, Strategy, Answer };

    Kind kind = Kind::Use;
    QString title;
    std::vector<Moment> moments = {};
    /// For paper: all the words, and one picture.
    Prose summary = {};
    std::optional<Shot> still = {};
    /// Set if its boards have another source than the page's.
    std::optional<Shot> formula = {};
};

/// In the user's language, with no mark between the thousands.
QString textOfNumber(double number);

Exhibit exhibitOf(const Demonstration& shown);
/// The few plays that show how a gadget is used and how it resists, or else how it fails.
std::vector<Exhibit> exhibitsOf(const Gadget& gadget, const Catalog& catalog, Budget& budget);
/// Gives the position its verdict and its certificate.
void solveForTelling(SolvedPosition& position, Budget& budget);
/// The lines of a position's explanation, each drawn on the board in the framing of `like`.
Exhibit strategyOf(const SolvedPosition& position, const Shot& like, Budget& budget);
/// Without the page's own words on it. It has no moments if there is nothing else to show.
Exhibit answerOf(const LessonPage& page, const Catalog& catalog, Budget& budget);

/// A view's board as the window shows it, and the source's formula if there is one.
struct ShownView {
    Shot board;
    std::optional<Shot> formula = {};
    /// Set if a reduction built the board, and it has not been edited or played since.
    std::shared_ptr<const Chain> chain = {};
};

/// How to read the finished board. It may be empty.
Message keyOf(const Chain& chain);
ShownView showStep(const Stepper& stepper);
ShownView showView(const LessonView& view, Budget& budget);

}  // namespace gadgetry
