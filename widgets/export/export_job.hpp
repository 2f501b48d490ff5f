#pragma once

#include "widgets/export/deck_writers.hpp"

namespace gadgetry {

/// All that can be exported from a tab, or from a file on the command line. What is absent is not
/// on offer.
struct Exportable {
    std::optional<Document> document = {};
    std::optional<Lesson> lesson = {};
    std::optional<Picture> board = {};
    std::optional<Picture> selection = {};
    std::optional<Picture> strategy = {};
    std::optional<Picture> diagram = {};
};

enum class Subject : std::uint8_t {
    Board,
    Selection,
    Strategy,
    Diagram,
    Slides,
    Handout,
    Worksheet
};

struct ExportChoice {
    Subject subject = Subject::Board;
    /// With its dot.
    std::string extension = ".png";
    Ink ink = Ink::Colour;
    std::uint32_t seed = 1;
    int count = 6;
};

/// Nothing for a subject of many pages, and for one that is not on offer.
const std::optional<Picture>& pictureIn(const Exportable& things, Subject subject);
bool isOnOffer(const Exportable& things, Subject subject);
/// These two refuse (see `guarded`).
Deck deckIn(const Exportable& things, const ExportChoice& choice, Budget& budget);
QByteArray exportedBytes(const Exportable& things, const ExportChoice& choice, Budget& budget,
                         const Progress& progress);

}  // namespace gadgetry
