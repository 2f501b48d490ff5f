#pragma once

#include "core/document/document.hpp"
#include "core/document/page_mode.hpp"

namespace gadgetry {

/// What a page asks of the student.
enum class Task : std::uint8_t {
    None,
    /// Say who wins.
    Predict,
    /// Make a move that keeps the win.
    WinningMove,
    /// Solve the puzzle, or beat the engine.
    Win,
    /// Make a gadget meet its contract.
    Repair,
    /// Make a gadget fail its contract, or a reduced board disagree with its source.
    Break,
    /// These three are questions, and need no board.
    Choice,
    Number,
    Written
};

inline bool isQuestion(Task task) {
    return task >= Task::Choice;
}

inline bool isPlayed(Task task) {
    return task == Task::WinningMove || task == Task::Win;
}

inline bool isDrawn(Task task) {
    return task == Task::Repair || task == Task::Break;
}

/// The live board of a page.
struct LessonView {
    Document document;
    /// If set, the document is the source, and the page shows what this builds from it.
    std::optional<Derivation> reduction = {};
    PageMode mode = PageMode::Play;
    /// In Watch: the step from 1, or else the one that first completes this gadget, or else the
    /// finished board.
    int step = 0;
    std::string stepGadget = {};
    /// The part of the board in view, if not all of it.
    std::optional<Area> zoom = {};

    /// What the board is reduced from, whether it is built already or not.
    const std::optional<Derivation>& derivation() const {
        return reduction ? reduction : document.derivation;
    }

    const Game& game() const { return reduction ? reduction->route->target() : *document.game; }
};

struct Question {
    /// In Markdown.
    std::vector<std::string> choices = {};
    /// Which of them is right, from 0.
    std::optional<int> rightChoice = {};
    std::optional<double> number = {};
    double tolerance = 0;
};

/// How a page differs from one student's assignment to the next.
enum class Variety : std::uint8_t {
    /// Another formula or source, a drawn board turned or mirrored, and choices in another order.
    Usual,
    Same,
    /// As usual, but a drawn board gives way to another position of its game.
    Fresh
};

/// Stays with a page when others come, go or move, so that answers still find it. From 1.
using PageId = Id<struct LessonPageTag>;

struct LessonPage {
    std::string title;
    /// Markdown, with mathematics between dollars.
    std::string text = {};
    /// For the speaker alone.
    std::string notes = {};
    std::optional<LessonView> view = {};
    Task task = Task::None;
    /// A board that passes a task of repairing or breaking.
    std::optional<LessonView> answer = {};
    /// In place of a view: the size of this route's output against that of its input.
    const Route* plot = nullptr;
    Question question = {};
    /// Markdown that is shown once the task has been answered.
    std::string solution = {};
    /// A winning move must force the win in so many moves of its side, itself included.
    std::optional<int> within = {};
    Variety variety = Variety::Usual;
    /// A lecture goes on to the verdict and the strategy of the board.
    bool tellsStrategy = false;
    PageId id = {};
};

struct Lesson {
    std::string title;
    std::vector<LessonPage> pages = {};
    /// Tells its answer files and its progress from those of other lessons.
    std::string id = {};
    /// PNG or JPEG in Base64, by the names that the pages' Markdown uses.
    std::map<std::string, std::string> pictures = {};
    /// Set in an assignment, which is one student's copy without the answers.
    std::optional<std::string> student = {};
};

inline constexpr int mostLessonPages = 500;
inline constexpr int mostChoices = 12;
inline constexpr int mostMovesToWinIn = 5;

/// Gives the lesson and each of its pages an id, where there is none or it is taken.
void assignIds(Lesson& lesson);
/// The same for equal texts on every machine, and in practice different for others.
std::uint64_t digestOf(std::string_view text);
/// Markdown that reads as this plain text.
std::string asMarkdown(std::string_view plain);

/// Why the task cannot be set on that view. Empty if it can.
Message whyNotAskable(Task task, const std::optional<LessonView>& view);
/// What to do, in a few words.
Message promptOf(const LessonPage& page);

/// With its reduction built. Refuses (see `guarded`).
Document documentOf(const LessonView& view, Budget& budget);
/// The view's place among a chain's steps, from 1, and one past them for the finished board.
int stepOf(const LessonView& view, const Chain& chain);

}  // namespace gadgetry
