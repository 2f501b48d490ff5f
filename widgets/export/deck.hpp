#pragma once

#include "core/document/lesson.hpp"
#include "widgets/export/figure.hpp"

namespace gadgetry {

struct Slide {
    QString title;
    QString text;
    /// One under the other. The last gets the most room.
    std::vector<Picture> pictures = {};
    bool startsPage = false;
};

/// Slides that are made one at a time, in order. All of these refuse (see `guarded`).
struct Deck {
    QString title;
    int count = 0;
    std::function<Slide(int index, Budget& budget)> slide;
};

inline constexpr int mostSlides = 2'000;

Deck deckOf(std::shared_ptr<const Chain> chain);
Deck deckOf(const Lesson& lesson);
/// The questions, and then the answer key.
Deck worksheetOf(const Document& like, std::uint32_t seed, int count, Budget& budget);

}  // namespace gadgetry
