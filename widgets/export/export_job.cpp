#include "widgets/export/export_job.hpp"

namespace gadgetry {

const std::optional<Picture>& pictureIn(const Exportable& things, Subject subject) {
    static const std::optional<Picture> none;
    const std::array pictures = {&things.board, &things.selection, &things.strategy,
                                 &things.diagram};
    return subject < Subject::Slides ? *pictures[static_cast<std::size_t>(subject)] : none;
}

bool isOnOffer(const Exportable& things, Subject subject) {
    if (subject == Subject::Worksheet) {
        return things.document && !things.document->design;
    }
    if (subject == Subject::Slides || subject == Subject::Handout) {
        return things.lesson || (things.document && things.document->derivation);
    }
    return pictureIn(things, subject).has_value();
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
    return deckOf(
        std::make_shared<const Chain>(orRefuse(buildChain(*things.document->derivation, budget))));
}

QByteArray exportedBytes(const Exportable& things, const ExportChoice& choice, Budget& budget,
                         const Progress& progress) {
    if (const std::optional<Picture>& picture = pictureIn(things, choice.subject)) {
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
