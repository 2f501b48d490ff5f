#pragma once

#include "widgets/export/exportable.hpp"

namespace gadgetry {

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
    /// From a still picture.
    Omissions omitted = {};
};

inline bool isPlay(Subject subject) {
    return subject >= Subject::Arrows && subject <= Subject::Animation;
}

bool isOnOffer(const Exportable& things, Subject subject);

struct ExportedFiles {
    QByteArray main;
    /// A worksheet's answers.
    QByteArray key = {};
};

/// Where the key of the worksheet at that path goes.
std::filesystem::path keyPathFor(const std::filesystem::path& path);
Status writeFiles(const std::filesystem::path& path, const ExportedFiles& files);

/// These refuse (see `guarded`). The preview is the picture itself, or else one that is typical.
std::optional<Picture> previewOf(const Exportable& things, const ExportChoice& choice,
                                 Budget& budget);
ExportedFiles exportedFiles(const Exportable& things, const ExportChoice& choice, Budget& budget,
                            const Progress& progress);

}  // namespace gadgetry
