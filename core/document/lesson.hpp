#pragma once

#include "core/document/document.hpp"

namespace gadgetry {

/// What a page asks of the student. The engine marks it.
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
    Break
};

enum class PageMode : std::uint8_t { Draw, Play, Watch };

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
};

struct LessonPage {
    std::string title;
    std::string text = {};
    /// For the speaker alone.
    std::string notes = {};
    std::optional<LessonView> view = {};
    Task task = Task::None;
    /// A board that passes a task of repairing or breaking.
    std::optional<LessonView> answer = {};
    /// In place of a view: the size of this route's output against that of its input.
    const Route* plot = nullptr;
};

struct Lesson {
    std::string title;
    std::vector<LessonPage> pages = {};
};

inline constexpr int mostLessonPages = 500;

Result<Lesson> readLesson(const Catalog& catalog, std::string text);
/// With every board written out, so that the file stands alone.
std::string writeLesson(const Lesson& lesson);
bool isLessonPath(const std::filesystem::path& path);

/// Why the task cannot be set on that view. Empty if it can.
Message whyNotAskable(Task task, const std::optional<LessonView>& view);
/// With the board and the steps of each reduction in it, so that its pages stay as they are
/// whatever the routes build later. Without them if the file would be too large to open. Refuses
/// (see `guarded`).
std::string writeLessonWithBoards(const Lesson& lesson, Budget& budget);

/// With its reduction built. Refuses (see `guarded`).
Document documentOf(const LessonView& view, Budget& budget);
/// The view's place among a chain's steps, from 1, and one past them for the finished board.
int stepOf(const LessonView& view, const Chain& chain);

}  // namespace gadgetry
