#pragma once

#include "widgets/lecture/lecture.hpp"

namespace gadgetry {

/// A picture that can suit itself to the room, as a board does by how much it labels.
using Illustration = std::function<Picture(QSizeF room)>;

Illustration illustrationOf(Shot shot);
Illustration illustrationOf(Picture picture);

/// One point on paper: a slide, a paragraph of a handout, or an exercise.
struct Slide {
    QString title;
    Prose text = {};
    /// Side by side.
    std::vector<Illustration> pictures = {};
    std::optional<Shot> formula = {};
    /// Set if it goes on from the slide before, as a play does from its gadget.
    QString subtitle = {};
    /// The pictures are to be drawn on, and so get the page's whole width.
    bool needsLargePictures = false;
    std::optional<Picture> legend = {};
    int linesToWriteOn = 0;
};

/// Slides in groups, which are made one at a time.
struct Deck {
    QString title;
    QString subtitle = {};
    int count = 0;
    /// Refuses (see `guarded`).
    std::function<std::vector<Slide>(int group, Budget& budget)> slides = {};
    bool asksForName = false;
};

/// A group for each section.
Deck deckOf(const Lecture& lecture);

/// In the middle of the room, and as large as fits but for `largestScale`. Returns its box.
QRectF paintFitted(QPainter& painter, const Picture& picture, const QRectF& room,
                   double largestScale, Ink ink);
/// Beyond this weight a picture goes in as an image, or a deck of many would be huge.
inline constexpr std::int64_t heaviestAsVectors = 150;

}  // namespace gadgetry
