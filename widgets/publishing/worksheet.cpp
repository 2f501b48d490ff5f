#include "widgets/publishing/worksheet.hpp"

#include "core/teaching/exercises.hpp"
#include "widgets/common/text.hpp"
#include "widgets/publishing/legend.hpp"

namespace gadgetry {
namespace {

constexpr QSizeF roomOfExercise(990, 630);

QString titleOfExercise(int index) {
    return translated(msg("export", "Exercise %1").arg(index + 1));
}

/// The schematic keeps the names of its parts, but does not spell out their clauses.
ShownView boardOfExercise(const SolvedPosition& position, Budget& budget) {
    if (!position.chain) {
        return {shotOf(figureOf(Document{position.game, position.board}, budget))};
    }
    Stepper stepper(position.chain);
    stepper.goTo(stepper.lastPosition());
    ShownView shown = showStep(stepper);
    if (std::shared_ptr<const Schematic>& schematic = shown.board.overlay.schematic.schematic) {
        Schematic silent = *schematic;
        for (Schematic::Shape& shape : silent.shapes) {
            shape.name.detail = {};
        }
        schematic = std::make_shared<const Schematic>(std::move(silent));
    }
    return shown;
}

Message taskOfExercise(const Exercise& exercise) {
    const SolvedPosition& position = exercise.position;
    const Descriptor& game = position.game->descriptor();
    if (exercise.kind == Exercise::Kind::Recover) {
        return position.chain->source().formula()
                   ? msg("export", "This board was built from a formula. Write that formula down.")
                   : msg("export", "This board was built from a graph. Draw that graph.");
    }
    if (game.isPuzzle()) {
        return msg("export",
                   "Can this be solved? If so, trace a solution on the board. If not, mark where "
                   "every try gets stuck, and say why.");
    }
    const Side mover = orRefuse(position.game->start(position.board, Depiction::Off))->toMove();
    return msg("export",
               "%1 is to move. Who wins? Trace one play on the board in which the winner plays "
               "well, and say why the loser can do no better.")
        .arg(game.side(mover).name);
}

Picture underLetter(const Picture& picture, QChar letter) {
    static constexpr double above = 30;
    return {picture.size + QSizeF(0, above),
            [=](QPainter& painter, const PictureStyle& style) {
                painter.setFont(boardFont(22, QFont::Bold));
                painter.setPen(style.theme.text);
                painter.drawText(QRectF(0, 0, picture.size.width(), above), Qt::AlignCenter,
                                 letter);
                painter.translate(0, above);
                picture.paint(painter, style);
            },
            picture.weight};
}

Slide questionOnGadgets(const Exercise& exercise, const Catalog& catalog, Budget& budget) {
    const Gadget& sound = *exercise.gadgets[exercise.gadgets[0]->design.broken ? 1 : 0];
    const Message idea = captionsOf(sound, catalog.libraryOf(*sound.game)).idea;
    Slide slide{.title = {},
                .text = Prose::plain(
                    translated(idea) + "\n\n" +
                    translated(msg("export",
                                   "A and B are both meant to be this gadget, but one is broken. "
                                   "Which one? Draw or describe a play that shows it."))),
                .legend = legendOf(sound.board, sound.game->descriptor().palette)};
    for (int index = 0; index < countOf(exercise.gadgets); ++index) {
        slide.pictures.emplace_back(
            [index, shot = shotOf(figureOf(documentOf(*exercise.gadgets[index]), budget))](
                QSizeF room) { return underLetter(pictureOf(shot, room), QChar('A' + index)); });
    }
    return slide;
}

Slide questionOnBoard(const Exercise& exercise, Budget& budget) {
    const SolvedPosition& position = exercise.position;
    const Shot board = boardOfExercise(position, budget).board;
    Slide slide{{}, Prose::plain(translated(taskOfExercise(exercise))), {illustrationOf(board)}};
    if (!ShotPainter().showsSchematic(board, sizeOf(board, roomOfExercise))) {
        slide.legend = legendOf(position.board, *board.palette);
    } else if (const Message key = keyOf(*position.chain); !key.empty()) {
        slide.text = slide.text.followedBy("*" + escapedForMarkdown(translated(key)) + "*");
    }
    return slide;
}

Slide keyOnGadgets(const Exercise& exercise, const Catalog& catalog, Budget& budget) {
    const int broken = exercise.gadgets[0]->design.broken ? 0 : 1;
    Slide slide{
        {}, Prose::plain(translated(msg("export", "%1 is broken.").arg(broken == 0 ? "A" : "B")))};
    for (const Exhibit& failure : exhibitsOf(*exercise.gadgets[broken], catalog, budget)) {
        slide.text = slide.text.followedBy(failure.summary.markdown());
        if (failure.still) {
            slide.pictures = {illustrationOf(*failure.still)};
        }
    }
    return slide;
}

Slide keyOnBoard(const Exercise& exercise, Budget& budget) {
    const SolvedPosition& position = exercise.position;
    const ShownView shown = boardOfExercise(position, budget);
    Slide slide{.title = {}, .formula = shown.formula};
    if (exercise.kind == Exercise::Kind::Trace) {
        const Exhibit strategy = strategyOf(position, shown.board, budget);
        slide.text = strategy.summary;
        slide.pictures = {illustrationOf(strategy.still.value_or(shown.board))};
        slide.needsLargePictures = position.chain != nullptr;
        return slide;
    }
    const Game& source = position.chain->route->source();
    slide.text = Prose::plain(translated(msg("export", "This is the source. By search: %1.")
                                             .arg(source.descriptor().headline(exercise.outcome))));
    if (!shown.formula) {
        slide.pictures = {
            illustrationOf(shotOf(figureOf(Document{&source, position.chain->source()}, budget)))};
    }
    return slide;
}

}  // namespace

Worksheet worksheetOf(const Catalog& catalog, const Document& like, std::uint32_t seed, int count,
                      Budget& budget) {
    const auto exercises = std::make_shared<const std::vector<Exercise>>(
        makeExercises(catalog, *like.game, like.derivation ? like.derivation->route : nullptr, seed,
                      count, budget));
    const Descriptor& game = like.game->descriptor();
    const auto question = [=](int index, Budget& left) {
        constexpr int linesToWriteOn = 3;
        const Exercise& exercise = (*exercises)[index];
        Slide slide = exercise.kind == Exercise::Kind::FindBroken
                          ? questionOnGadgets(exercise, catalog, left)
                          : questionOnBoard(exercise, left);
        slide.title = titleOfExercise(index);
        slide.needsLargePictures = true;
        slide.linesToWriteOn = linesToWriteOn;
        return std::vector{slide};
    };
    const auto answer = [=](int index, Budget& left) {
        const Exercise& exercise = (*exercises)[index];
        Slide slide = exercise.kind == Exercise::Kind::FindBroken
                          ? keyOnGadgets(exercise, catalog, left)
                          : keyOnBoard(exercise, left);
        slide.title = titleOfExercise(index);
        return std::vector{slide};
    };
    const QString title = translated(msg("export", "%1: worksheet %2").arg(game.name).arg(seed));
    return {{title, translated(game.summary), count, question, true},
            {translated(msg("export", "Answer key")), title, count, answer}};
}

}  // namespace gadgetry
