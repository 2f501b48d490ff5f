#pragma once

#include "widgets/lecture/exhibits.hpp"

namespace gadgetry {

/// A page of a lesson, or a step of a reduction, with all that is shown for it. The stage, the
/// slides, the handout and the web page are made from these.
struct Section {
    QString title = {};
    Prose text = {};
    QString notes = {};
    /// The source of the board.
    std::optional<Shot> formula = {};
    /// At most one of these two.
    std::optional<Shot> board = {};
    std::optional<Picture> chart = {};
    /// See `questionOf`.
    QString question = {};
    std::vector<Exhibit> exhibits = {};
    /// Set if the board is there to be played.
    std::optional<Document> playable = {};
};

/// Sections that are made when asked for, on any thread and in any order.
struct Lecture {
    QString title;
    QString subtitle = {};
    QStringList sectionTitles = {};
    /// Refuses (see `guarded`).
    std::function<Section(int index, Budget& budget)> section = {};
    /// Set if the sections are its pages.
    std::shared_ptr<const Lesson> lesson = {};
};

/// An assignment's sections give no answers.
Lecture lectureOf(const Catalog& catalog, Lesson lesson);
/// A section for each step of the outline, and one for the finished board.
Lecture lectureOf(const Catalog& catalog, std::shared_ptr<const Chain> chain);
Lecture lectureOf(const Catalog& catalog, const Gadget& gadget);

/// What the stage shows between two clicks.
struct Scene {
    QString heading;
    Prose words;
    /// They run one after the other, and the last stays.
    std::vector<Shot> shots = {};
    std::optional<Picture> chart = {};
    std::optional<Shot> formula = {};
    bool isAnswer = false;
};

/// At least one. Beside a picture the words come by sentences, and else they grow by paragraphs.
std::vector<Scene> scenesOf(const Section& section);

/// What a page's text does not say of its task, such as the choices. In Markdown.
QString questionOf(const LessonPage& page);
/// A page's title, or else what stands for it.
QString titleOf(const Lesson& lesson, int page);
QString titleOf(const Lesson& lesson);

}  // namespace gadgetry
