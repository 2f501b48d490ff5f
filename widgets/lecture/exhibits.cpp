#include "widgets/lecture/exhibits.hpp"

#include <QLocale>

#include "core/document/document_chain.hpp"
#include "core/teaching/marking.hpp"
#include "core/teaching/task_play.hpp"
#include "widgets/canvas/play_overlay.hpp"
#include "widgets/common/text.hpp"
#include "widgets/demonstration/found_plays.hpp"

namespace gadgetry {
namespace {

QString markdownOf(const Message& message) {
    return escapedForMarkdown(translated(message));
}

/// Those that have words written for them, or else the first.
std::vector<const Demonstration*> playsToShow(const std::vector<Demonstration>& plays,
                                              Demonstration::Kind kind, std::size_t most) {
    std::vector<const Demonstration*> chosen;
    for (const Demonstration& play : plays) {
        const bool isWanted =
            chosen.empty() || !play.caption.empty() ||
            (kind == Demonstration::Kind::Cheat && chosen.front()->caption.empty());
        if (play.kind == kind && chosen.size() < most && isWanted) {
            chosen.push_back(&play);
        }
    }
    return chosen;
}

Shot shotOfLine(const ExplanationLine& line, const Shot& like, Match& match) {
    constexpr std::size_t mostNumbered = 9;
    Shot shot = like;
    if (!line.steps.empty() && match.goTo(line.moves)) {
        shot.board = std::make_shared<const Board>(match.board());
        shot.overlay.trails = trailsOf(line.steps);
    }
    for (NumberedTrail& trail : shot.overlay.trails) {
        if (line.steps.size() > mostNumbered) {
            trail.standing = NumberedTrail::Standing::OneOfMany;
        }
    }
    return shot;
}

void addMoment(Exhibit& exhibit, const QString& markdown, std::vector<Shot> shots = {}) {
    exhibit.summary = exhibit.summary.followedBy(markdown);
    exhibit.moments.push_back({Prose(markdown), std::move(shots)});
}

Exhibit playedAnswerOf(const LessonPage& page, const LessonView& view, Budget& budget) {
    const Document set = documentOf(view, budget);
    const Line moves = solutionOf(page, set, budget);
    const Descriptor& game = set.game->descriptor();
    std::map<int, Message> remarks;
    if (page.task == Task::Win && game.isPuzzle()) {
        remarks[countOf(moves)] = msg("lesson", "That solves it.");
    }
    Demonstration shown;
    shown.play = narrate({set.game, matchOfTask(set)->board(), moves}, remarks, 0, budget);
    Exhibit exhibit = exhibitOf(shown);
    // A long walk is told in one breath.
    constexpr std::size_t mostStepsTold = 8;
    if (exhibit.moments.size() > mostStepsTold) {
        Moment whole{Prose::plain(translated(msg("lesson", "Here is one way to win.")))};
        for (const Moment& moment : exhibit.moments) {
            whole.shots.insert(whole.shots.end(), moment.shots.begin(), moment.shots.end());
        }
        exhibit.summary = whole.words;
        exhibit.moments = {std::move(whole)};
    }
    return exhibit;
}

/// With the strategy, if that can be told.
Exhibit predictedAnswerOf(const LessonView& view, Budget& budget) {
    Exhibit exhibit;
    addMoment(exhibit, markdownOf(predictionOf(view, budget).reason));
    const Result<Exhibit> told = guarded([&] {
        const ShownView shown = showView(view, budget);
        SolvedPosition position{
            .game = &view.game(), .board = *shown.board.board, .chain = shown.chain};
        if (!shown.chain || shown.chain->whyNothingCarriesOver()) {
            solveForTelling(position, budget);
        }
        return strategyOf(position, shown.board, budget);
    });
    return told ? *told : exhibit;
}

Exhibit drawnAnswerOf(const LessonPage& page, const LessonView& view, const Catalog& catalog,
                      Budget& budget) {
    Exhibit exhibit;
    const std::optional<LessonView>& broken = page.task == Task::Repair ? view : page.answer;
    if (broken && broken->document.design) {
        const std::vector<Exhibit> plays =
            exhibitsOf(orRefuse(gadgetOf(broken->document)), catalog, budget);
        exhibit = plays.size() == 1 ? plays.front() : exhibit;
    }
    // The page's own words then say what went wrong, and better than the contract's do.
    if (!page.solution.empty() && exhibit.moments.size() > 2) {
        exhibit.moments.pop_back();
        exhibit.summary = Prose(exhibit.summary.markdown().section("\n\n✕", 0, 0));
    }
    if (page.answer && (page.task == Task::Repair || !page.answer->document.design)) {
        const CheckReport report = markResponse(page, {.drawing = documentOf(*page.answer, budget)},
                                                Opponent::Witnessed, budget);
        const ShownView shown = showView(*page.answer, budget);
        exhibit.still = shown.board;
        exhibit.formula = shown.formula;
        addMoment(exhibit,
                  markdownOf(page.task == Task::Repair
                                 ? followedBy(msg("lesson", "Here is a repair."), report.reason)
                                 : report.reason),
                  {shown.board});
    }
    return exhibit;
}

}  // namespace

QString textOfNumber(double number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'g', 15);
}

Exhibit exhibitOf(const Demonstration& shown) {
    const bool isUse = shown.kind == Demonstration::Kind::Use;
    Exhibit exhibit{isUse ? Exhibit::Kind::Use : Exhibit::Kind::Cheat, translated(shown.title)};
    const NarratedPlay& play = shown.play;
    QString summary = markdownOf(shown.caption) + "\n";
    if (!shown.title.empty()) {
        const QString lead =
            isUse ? exhibit.title : translated(msg("lesson", "A cheat: %1").arg(shown.title));
        exhibit.moments.push_back(
            {Prose("**" + escapedForMarkdown(lead) + "**" +
                   (shown.caption.empty() ? "" : " · " + markdownOf(shown.caption))),
             {openingOf(play, false)}});
    }
    std::vector<std::vector<Shot>> shots = shotsOfSteps(play);
    for (int index = 0; index < countOf(play.steps); ++index) {
        const QString sentence = markdownOf(play.steps[index].text);
        const bool isStop = play.steps[index].isStop;
        summary += (isStop ? QString("\n\n✕ ") : QString("\n%1. ").arg(index + 1)) + sentence;
        exhibit.moments.push_back(
            {Prose((isStop ? "✕ " : "") + sentence), std::move(shots[index])});
    }
    exhibit.summary = Prose(summary);
    exhibit.still = openingOf(play, true);
    return exhibit;
}

std::vector<Exhibit> exhibitsOf(const Gadget& gadget, const Catalog& catalog, Budget& budget) {
    constexpr double patience = 30;
    Budget checking(budget, patience);
    const Result<GadgetDemonstrations> found = findPlaysOf(gadget, catalog, checking);
    spendOrRefuse(budget, 0);
    std::vector<Exhibit> exhibits;
    using Kind = Demonstration::Kind;
    for (const auto& [kind, most] :
         {std::pair(Kind::Use, 3U), std::pair(Kind::Cheat, 2U), std::pair(Kind::Failure, 1U)}) {
        for (const Demonstration* play :
             found ? playsToShow(found->plays, kind, most) : std::vector<const Demonstration*>()) {
            exhibits.push_back(exhibitOf(*play));
        }
    }
    return exhibits;
}

void solveForTelling(SolvedPosition& position, Budget& budget) {
    position.verdict = orRefuse(position.game->solve(position.board, {}, budget));
    position.certificate =
        std::make_shared<const Certificate>(std::exchange(position.verdict.certificate, {}));
}

Exhibit strategyOf(const SolvedPosition& position, const Shot& like, Budget& budget) {
    const Explanation explanation = explainPosition(position, budget);
    const std::unique_ptr<Match> match =
        orRefuse(position.game->start(position.board, Depiction::On));
    Exhibit exhibit{Exhibit::Kind::Strategy, translated(msg("lesson", "The strategy"))};
    QString summary;
    for (const ExplanationLine& line : explanation.lines) {
        const QString sentence = markdownOf(line.labelled());
        summary +=
            (line.depth == 0 ? "\n\n" : "\n" + QString("  ").repeated(line.depth - 1) + "- ") +
            sentence;
        exhibit.moments.push_back({Prose(sentence), {shotOfLine(line, like, *match)}});
        if (!exhibit.still && !line.steps.empty()) {
            exhibit.still = exhibit.moments.back().shots.back();
        }
    }
    exhibit.summary = Prose(summary);
    exhibit.still = exhibit.still.value_or(like);
    return exhibit;
}

Exhibit answerOf(const LessonPage& page, const Catalog& catalog, Budget& budget) {
    constexpr double patience = 20;
    Budget searching(budget, patience);
    const Result<Exhibit> found = guarded([&] {
        Exhibit exhibit;
        const Question& question = page.question;
        if (page.task == Task::Choice && question.rightChoice) {
            addMoment(exhibit, QString("**%1:** ").arg(QChar('A' + *question.rightChoice)) +
                                   QString::fromStdString(question.choices[*question.rightChoice]));
        } else if (page.task == Task::Number && question.number) {
            addMoment(exhibit, "**" + textOfNumber(*question.number) + "**");
        } else if (page.view && page.task == Task::Predict) {
            exhibit = predictedAnswerOf(*page.view, searching);
        } else if (page.view && isPlayed(page.task)) {
            exhibit = playedAnswerOf(page, *page.view, searching);
        } else if (page.view && isDrawn(page.task)) {
            exhibit = drawnAnswerOf(page, *page.view, catalog, searching);
        }
        return exhibit;
    });
    spendOrRefuse(budget, 0);
    Exhibit exhibit = found ? *found : Exhibit();
    if (!found) {
        addMoment(exhibit, markdownOf(found.error().cause));
    }
    exhibit.kind = Exhibit::Kind::Answer;
    exhibit.title = translated(msg("lesson", "The answer"));
    return exhibit;
}

Message keyOf(const Chain& chain) {
    Message key;
    for (const ChainLink& link : chain.links) {
        key = link.stage.key.empty() ? key : link.stage.key;
    }
    return key;
}

ShownView showStep(const Stepper& stepper) {
    const Chain& chain = stepper.chain();
    ShownView shown{shotOf(figureOf(stepper))};
    if (chain.source().formula()) {
        Figure source{chain.source(), &chain.links.front().game->descriptor().palette};
        source.overlay.emphasised = stepper.emphasis().front();
        shown.formula = shotOf(std::move(source));
    }
    return shown;
}

ShownView showView(const LessonView& view, Budget& budget) {
    std::shared_ptr<const Chain> chain;
    if (view.derivation() && view.document.moves.current() == MoveNode()) {
        chain = std::make_shared<const Chain>(orRefuse(view.reduction
                                                           ? buildChain(*view.reduction, budget)
                                                           : chainToWatch(view.document, budget)));
    }
    ShownView shown;
    if (chain && (view.reduction || playsAlike(chain->result(), view.document.board))) {
        Stepper stepper(chain);
        stepper.goTo(view.mode == PageMode::Watch ? stepOf(view, *chain) : stepper.lastPosition());
        shown = showStep(stepper);
        shown.board.overlay.annotations = view.document.annotations;
        shown.chain = chain;
    } else {
        shown.board = shotOf(figureOf(view.document, budget));
    }
    if (view.zoom && !shown.board.board->formula()) {
        shown.board.frame =
            BoardPainter::forKind(shown.board.board->kind())->sceneRectOf(*view.zoom);
    }
    return shown;
}

}  // namespace gadgetry
