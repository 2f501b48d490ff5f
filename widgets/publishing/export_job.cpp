#include "widgets/publishing/export_job.hpp"

#include "core/document/document_chain.hpp"
#include "widgets/export/gif_writer.hpp"
#include "widgets/publishing/notes.hpp"
#include "widgets/publishing/slides.hpp"
#include "widgets/publishing/web_page.hpp"
#include "widgets/publishing/worksheet.hpp"

namespace gadgetry {

namespace {

const std::optional<Picture>& readyPictureIn(const Exportable& things, Subject subject) {
    const std::array pictures = {&things.board, &things.selection, &things.schematic,
                                 &things.strategy, &things.diagram};
    return *pictures[static_cast<std::size_t>(subject)];
}

const Demonstration& playIn(const Exportable& things, const ExportChoice& choice) {
    if (choice.play < 0 || choice.play >= countOf(things.plays)) {
        refuse(things.plays.empty()
                   ? msg("export", "There is no play to show.")
                   : msg("export", "The plays run from 1 to %1.").arg(countOf(things.plays)));
    }
    return things.plays[choice.play];
}

/// There is no one picture for a subject of many pages, and of an animation it is the last.
std::optional<Picture> wholePictureIn(const Exportable& things, const ExportChoice& choice,
                                      Budget& budget) {
    switch (choice.subject) {
        case Subject::Arrows:
            return arrowsOf(playIn(things, choice), budget);
        case Subject::Strip:
            return stripOf(playIn(things, choice), budget);
        case Subject::Animation:
            return framesOf(playIn(things, choice), budget).back().picture;
        default:
            return choice.subject < Subject::Arrows ? readyPictureIn(things, choice.subject)
                                                    : std::nullopt;
    }
}

std::optional<Picture> pictureIn(const Exportable& things, const ExportChoice& choice,
                                 Budget& budget) {
    const std::optional<Picture> whole = wholePictureIn(things, choice, budget);
    return whole ? std::optional(without(*whole, choice.omitted)) : std::nullopt;
}

Lecture lectureIn(const Exportable& things, Budget& budget) {
    if (things.lesson) {
        return lectureOf(things.catalog, *things.lesson);
    }
    if (!things.document || !things.document->derivation) {
        refuse(msg("export", "Slides and handouts need a lesson or a reduced board."));
    }
    return lectureOf(things.catalog, std::make_shared<const Chain>(
                                         orRefuse(chainToWatch(*things.document, budget))));
}

Worksheet worksheetIn(const Exportable& things, const ExportChoice& choice, Budget& budget) {
    if (!things.document) {
        refuse(msg("export", "A worksheet needs a board."));
    }
    return worksheetOf(things.catalog, *things.document, choice.seed, choice.count, budget);
}

}  // namespace

bool isOnOffer(const Exportable& things, Subject subject) {
    if (subject == Subject::Worksheet) {
        return things.document && !things.document->design;
    }
    if (subject == Subject::Slides || subject == Subject::Handout) {
        return things.lesson || (things.document && things.document->derivation);
    }
    return isPlay(subject) ? !things.plays.empty() : readyPictureIn(things, subject).has_value();
}

std::filesystem::path keyPathFor(const std::filesystem::path& path) {
    return path.parent_path() / (path.stem().string() + "-key" + path.extension().string());
}

Status writeFiles(const std::filesystem::path& path, const ExportedFiles& files) {
    const Status written = writeBytes(path, files.main);
    return written && !files.key.isEmpty() ? writeBytes(keyPathFor(path), files.key) : written;
}

std::optional<Picture> previewOf(const Exportable& things, const ExportChoice& choice,
                                 Budget& budget) {
    if (choice.subject < Subject::Slides) {
        return pictureIn(things, choice, budget);
    }
    const bool isWorksheet = choice.subject == Subject::Worksheet;
    ExportChoice first = choice;
    first.count = 1;
    const Deck deck = isWorksheet ? worksheetIn(things, first, budget).questions
                                  : deckOf(lectureIn(things, budget));
    return pictureOfSlide(deck.slides(isWorksheet ? 0 : deck.count / 3, budget).front());
}

ExportedFiles exportedFiles(const Exportable& things, const ExportChoice& choice, Budget& budget,
                            const Progress& progress) {
    if (choice.subject == Subject::Animation) {
        if (choice.extension != ".gif") {
            refuse(msg("export", "An animation is written as .gif."));
        }
        return {gifOf(framesOf(playIn(things, choice), budget), choice.ink, budget, progress)};
    }
    if (const std::optional<Picture> picture = pictureIn(things, choice, budget)) {
        return {bytesOf(*picture, choice.extension, choice.ink)};
    }
    const bool isHtml = choice.extension == ".html";
    if (choice.subject < Subject::Slides || (choice.extension != ".pdf" && !isHtml)) {
        refuse(msg("export", "Slides, handouts and worksheets are written as .pdf or .html."));
    }
    const auto notesOf = [&](const Deck& deck) {
        return (isHtml ? notesAsHtml : notesAsPdf)(deck, choice.ink, budget, progress);
    };
    if (choice.subject == Subject::Worksheet) {
        const Worksheet worksheet = worksheetIn(things, choice, budget);
        return {notesOf(worksheet.questions), notesOf(worksheet.key)};
    }
    const Lecture lecture = lectureIn(things, budget);
    if (choice.subject == Subject::Handout) {
        return {notesOf(deckOf(lecture))};
    }
    return {isHtml ? webPageOf(lecture, choice.ink, budget, progress)
                   : slidesAsPdf(deckOf(lecture), choice.ink, budget, progress)};
}

}  // namespace gadgetry
