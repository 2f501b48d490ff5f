#include "widgets/export/export_job.hpp"

#include "core/document/document_chain.hpp"
#include "widgets/export/gif_writer.hpp"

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

}  // namespace

std::optional<Picture> pictureIn(const Exportable& things, const ExportChoice& choice,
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

bool isOnOffer(const Exportable& things, Subject subject) {
    if (subject == Subject::Worksheet) {
        return things.document && !things.document->design;
    }
    if (subject == Subject::Slides || subject == Subject::Handout) {
        return things.lesson || (things.document && things.document->derivation);
    }
    return isPlay(subject) ? !things.plays.empty() : readyPictureIn(things, subject).has_value();
}

Deck deckIn(const Exportable& things, const ExportChoice& choice, Budget& budget) {
    if (choice.subject == Subject::Worksheet && things.document) {
        return worksheetOf(*things.document, choice.seed, choice.count, budget);
    }
    if (choice.subject != Subject::Worksheet && things.lesson) {
        return deckOf(*things.lesson);
    }
    if (!things.document || !things.document->derivation) {
        refuse(msg("export",
                   "Slides and handouts need a lesson or a reduced board, and a worksheet needs a "
                   "board."));
    }
    return deckOf(std::make_shared<const Chain>(orRefuse(chainToWatch(*things.document, budget))));
}

QByteArray exportedBytes(const Exportable& things, const ExportChoice& choice, Budget& budget,
                         const Progress& progress) {
    if (choice.subject == Subject::Animation) {
        if (choice.extension != ".gif") {
            refuse(msg("export", "An animation is written as .gif."));
        }
        return gifOf(framesOf(playIn(things, choice), budget), choice.ink, budget, progress);
    }
    if (const std::optional<Picture> picture = pictureIn(things, choice, budget)) {
        return bytesOf(*picture, choice.extension, choice.ink);
    }
    if (choice.subject < Subject::Slides ||
        (choice.extension != ".pdf" && choice.extension != ".html")) {
        refuse(msg("export", "Slides, handouts and worksheets are written as .pdf or .html."));
    }
    const Deck deck = deckIn(things, choice, budget);
    if (choice.extension == ".html") {
        return htmlOf(deck, choice.ink, budget, progress);
    }
    return pdfOf(deck, choice.subject == Subject::Slides ? Paper::Slides : Paper::Handout,
                 choice.ink, budget, progress);
}

}  // namespace gadgetry
