#pragma once

#include "core/explain/demonstration.hpp"
#include "widgets/export/deck_writers.hpp"

namespace gadgetry {

/// All that can be exported from a tab, or from a file on the command line. What is absent is not
/// on offer.
struct Exportable {
    std::optional<Document> document = {};
    std::optional<Lesson> lesson = {};
    std::optional<Picture> board = {};
    std::optional<Picture> selection = {};
    std::optional<Picture> schematic = {};
    std::optional<Picture> strategy = {};
    std::optional<Picture> diagram = {};
    /// A gadget's demonstrations and cheats, or the lines of a solution or a strategy.
    std::vector<Demonstration> plays = {};
    /// The first of them is what the user is looking at.
    bool showsPlay = false;
    bool showsSchematic = false;
};

enum class Subject : std::uint8_t {
    Board,
    Selection,
    Schematic,
    Strategy,
    Diagram,
    Arrows,
    Strip,
    Animation,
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
    /// Which of the plays, from 0.
    int play = 0;
};

inline bool isPlay(Subject subject) {
    return subject >= Subject::Arrows && subject <= Subject::Animation;
}

bool isOnOffer(const Exportable& things, Subject subject);

/// These refuse (see `guarded`). There is no one picture for a subject of many pages, and of an
/// animation it is the last.
std::optional<Picture> pictureIn(const Exportable& things, const ExportChoice& choice,
                                 Budget& budget);
Deck deckIn(const Exportable& things, const ExportChoice& choice, Budget& budget);
QByteArray exportedBytes(const Exportable& things, const ExportChoice& choice, Budget& budget,
                         const Progress& progress);

}  // namespace gadgetry
