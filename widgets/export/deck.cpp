#include "widgets/export/deck.hpp"

#include "core/base/text.hpp"
#include "core/document/document_chain.hpp"
#include "widgets/common/text.hpp"
#include "widgets/export/charts.hpp"

namespace gadgetry {

namespace {

QString textOfStep(const Step& step) {
    QStringList lines = {translated(step.caption)};
    for (const std::vector<Message>& row : step.table) {
        QStringList cells;
        for (const Message& cell : row) {
            cells << translated(cell);
        }
        lines << cells.join("  ·  ");
    }
    return lines.join('\n');
}

/// A board too large to read is shown round the step, or else as its schematic.
std::vector<Picture> picturesOf(const Stepper& stepper, std::vector<Annotation> annotations = {}) {
    constexpr double widestLegible = 2'200;
    std::vector<Picture> pictures;
    const Chain& chain = stepper.chain();
    Figure source{chain.source(), &chain.links.front().game->descriptor().palette};
    source.overlay.emphasised = stepper.emphasis().front();
    pictures.push_back(pictureOf(std::move(source)));
    Figure figure = figureOf(stepper);
    figure.overlay.annotations = std::move(annotations);
    Picture picture = pictureOf(figure);
    const bool isLarge = std::max(picture.size.width(), 2 * picture.size.height()) > widestLegible;
    if (const std::optional<Area> lit = figure.overlay.spotlight; lit && isLarge) {
        const Point room = Point{8, 3} * (figure.board.kind() == BoardKind::Graph ? 50 : 1);
        figure.crop = Area{lit->low - room, lit->high + room};
        picture = pictureOf(std::move(figure));
    } else if (isLarge) {
        picture = pictureOfSchematic(std::move(figure)).value_or(picture);
    }
    pictures.push_back(std::move(picture));
    return pictures;
}

std::vector<Picture> picturesOf(const LessonView& view, Budget& budget) {
    const std::optional<Derivation>& derivation =
        view.reduction ? view.reduction : view.document.derivation;
    if (!derivation || (view.mode != PageMode::Watch && !view.reduction)) {
        return {pictureOf(figureOf(view.document, budget))};
    }
    Stepper stepper(std::make_shared<const Chain>(
        orRefuse(view.reduction ? buildChain(*view.reduction, budget)
                                : chainToWatch(view.document, budget))));
    stepper.goTo(stepOf(view, stepper.chain()));
    return picturesOf(stepper, view.document.annotations);
}

Slide questionOf(const Exercise& exercise, int number, Budget& budget) {
    const Descriptor& asked = exercise.chain ? exercise.chain->links.back().game->descriptor()
                                             : exercise.game->descriptor();
    const Message question = exercise.chain ? msg("export",
                                                  "The board was built from the source above it. "
                                                  "Which holds, and why: “%1” or “%2”?")
                                            : msg("export", "Which holds, and why: “%1” or “%2”?");
    Slide slide{translated(msg("export", "Exercise %1").arg(number)),
                translated(question.arg(asked.sides[0].wins).arg(asked.sides[1].wins))};
    if (!exercise.chain && !asked.isPuzzle()) {
        const Side mover = orRefuse(exercise.game->start(exercise.board, Depiction::Off))->toMove();
        slide.text = translated(msg("export", "%1 is to move.").arg(asked.side(mover).name)) + " " +
                     slide.text;
    }
    slide.pictures.push_back(pictureOf(figureOf({exercise.game, exercise.board}, budget)));
    if (exercise.chain) {
        Stepper stepper(exercise.chain);
        stepper.goTo(stepper.lastPosition());
        slide.pictures.push_back(pictureOf(figureOf(stepper)));
    }
    return slide;
}

QString answerOf(const Exercise& exercise, int number) {
    constexpr int mostMovesShown = 8;
    const Outcome outcome = exercise.verdict.outcome;
    const std::unique_ptr<Match> match =
        orRefuse(exercise.game->start(exercise.board, Depiction::Off));
    QStringList moves;
    for (const std::string& move : exercise.verdict.line) {
        const std::optional<MoveOption> option = match->option(move);
        if (!option || moves.size() == mostMovesShown || !match->play(move)) {
            moves << "…";
            break;
        }
        moves << translated(option->label);
    }
    Message answer = msg("export", "%1. %2, proved by search.")
                         .arg(number)
                         .arg(exercise.game->descriptor().headline(outcome));
    if (exercise.chain) {
        answer = msg("export", "%1 Carried over to the board: %2.")
                     .arg(answer)
                     .arg(exercise.chain->links.back().game->descriptor().headline(outcome));
    }
    return translated(
        moves.empty()
            ? answer
            : msg("export", "%1 Best play: %2").arg(answer).arg(moves.join("; ").toStdString()));
}

}  // namespace

Deck deckOf(std::shared_ptr<const Chain> chain) {
    const auto stepper = std::make_shared<Stepper>(std::move(chain));
    if (stepper->lastPosition() > mostSlides) {
        refuse(msg("export", "This reduction has more than the limit of %1 steps to export.")
                   .arg(mostSlides));
    }
    const Route& route = *stepper->chain().route;
    return {
        translated(route.name), stepper->lastPosition(), [stepper, &route](int index, Budget&) {
            stepper->goTo(index + 1);
            const std::optional<ChainStep> current = stepper->current();
            if (!current) {
                return Slide{
                    translated(route.name),
                    QString::fromStdString(route.citation) + "\n" +
                        translated(stepper->chain().whyNothingCarriesOver().value_or(Message())),
                    picturesOf(*stepper)};
            }
            return Slide{translated(stepper->step(*current).title),
                         textOfStep(stepper->step(*current)), picturesOf(*stepper)};
        }};
}

Deck deckOf(const Lesson& lesson) {
    return {QString::fromStdString(lesson.title), countOf(lesson.pages),
            [pages = lesson.pages](int index, Budget& budget) {
                const LessonPage& page = pages[index];
                Slide slide{QString::fromStdString(page.title), QString::fromStdString(page.text)};
                if (page.plot != nullptr) {
                    slide.pictures = {pictureOfSizes(sampleSizes(*page.plot, budget))};
                } else if (page.view) {
                    slide.pictures = picturesOf(*page.view, budget);
                }
                return slide;
            }};
}

Deck worksheetOf(const Document& like, std::uint32_t seed, int count, Budget& budget) {
    constexpr int answersPerSlide = 4;
    const std::vector<Exercise> exercises = makeExercises(
        *like.game, like.derivation ? like.derivation->route : nullptr, seed, count, budget);
    const QString title =
        translated(msg("export", "%1: worksheet %2").arg(like.game->descriptor().name).arg(seed));
    return {
        title, count + (count + answersPerSlide - 1) / answersPerSlide,
        [exercises, count](int index, Budget& left) {
            if (index < count) {
                return questionOf(exercises[index], index + 1, left);
            }
            QStringList answers;
            for (int number = (index - count) * answersPerSlide;
                 number < count && answers.size() < answersPerSlide; ++number) {
                answers << answerOf(exercises[number], number + 1);
            }
            return Slide{
                translated(msg("export", "Answer key")), answers.join("\n\n"), {}, index == count};
        }};
}

}  // namespace gadgetry
