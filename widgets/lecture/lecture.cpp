#include "widgets/lecture/lecture.hpp"

#include "core/teaching/task_play.hpp"
#include "core/trace/outline.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/export/charts.hpp"

namespace gadgetry {
namespace {

/// The bare board gets a short search. If that runs out, its source speaks for it.
Exhibit strategyBySearch(SolvedPosition position, const Shot& like, Budget& budget) {
    constexpr std::int64_t heaviestSearched = 10'000;
    if (!position.chain || weightOf(position.board) <= heaviestSearched) {
        Budget searching(budget, position.chain ? 4 : 20);
        solveForTelling(position, searching);
    }
    constexpr double patience = 30;
    Budget telling(budget, patience);
    const Result<Exhibit> told = guarded([&] { return strategyOf(position, like, telling); });
    spendOrRefuse(budget, 0);
    if (told) {
        return *told;
    }
    const Prose reason = Prose::plain(translated(told.error().cause));
    return {Exhibit::Kind::Strategy, translated(msg("lesson", "The strategy")), {{reason}}, reason};
}

void addPlaysOf(Section& section, const Gadget& gadget, const Catalog& catalog, Budget& budget) {
    std::ranges::move(exhibitsOf(gadget, catalog, budget), std::back_inserter(section.exhibits));
}

void addPlaysOfStep(Section& section, const Chain& chain, int position, const Catalog& catalog,
                    Budget& budget) {
    const ChainStep which = chain.steps()[position - 1];
    const Step& step = chain[which.link].stage.trace.step(which.step);
    if (!step.gadget || step.gadget->id.empty()) {
        return;
    }
    if (const Result<Gadget> gadget =
            liftStepGadget(chain, which.link, step, catalog.libraryOf(*chain[which.link].game))) {
        addPlaysOf(section, *gadget, catalog, budget);
    }
}

/// A built-in gadget keeps its id, by which its plays are found only once.
Gadget gadgetIn(const Document& document, const Catalog& catalog) {
    Gadget gadget = orRefuse(gadgetOf(document));
    for (const Gadget& builtIn : catalog.libraryOf(*gadget.game).all()) {
        if (builtIn.design == gadget.design && builtIn.board == gadget.board) {
            return builtIn;
        }
    }
    return gadget;
}

void addView(Section& section, const LessonPage& page, const LessonView& view,
             const Catalog& catalog, Budget& budget) {
    const ShownView shown = showView(view, budget);
    section.board = shown.board;
    section.formula = shown.formula;
    const bool mayTell = page.task == Task::None || isQuestion(page.task);
    if (view.document.design) {
        if (mayTell && view.mode != PageMode::Draw) {
            addPlaysOf(section, gadgetIn(view.document, catalog), catalog, budget);
        }
        // The rig names the ports, and shows which way they lead.
        if (!section.exhibits.empty() && view.document.annotations.empty()) {
            section.board = section.exhibits.front().moments.front().shots.front();
        }
        return;
    }
    if (isPlayed(page.task) || (page.task == Task::None && view.mode == PageMode::Play)) {
        section.playable = view.reduction ? documentOf(shown.chain) : view.document;
    }
    const int step = shown.chain && view.mode == PageMode::Watch ? stepOf(view, *shown.chain) : 0;
    if (mayTell && step > 0 && step <= countOf(shown.chain->steps())) {
        addPlaysOfStep(section, *shown.chain, step, catalog, budget);
    } else if (mayTell && page.tellsStrategy) {
        const Board board =
            shown.chain ? shown.chain->result() : matchOfTask(view.document)->board();
        section.exhibits.push_back(strategyBySearch(
            {.game = &view.game(), .board = board, .chain = shown.chain}, shown.board, budget));
    }
}

Section sectionOf(const Lesson& lesson, int index, const Catalog& catalog,
                  const std::shared_ptr<const PictureFiles>& pictures, Budget& budget) {
    const LessonPage& page = lesson.pages[index];
    Section section{titleOf(lesson, index), Prose(QString::fromStdString(page.text), pictures),
                    QString::fromStdString(page.notes)};
    if (page.plot != nullptr) {
        section.chart = pictureOfSizes(sampleSizes(*page.plot, budget));
    } else if (page.view) {
        addView(section, page, *page.view, catalog, budget);
    }
    if (page.task == Task::None) {
        return section;
    }
    section.question = questionOf(page);
    Exhibit answer = lesson.student ? Exhibit() : answerOf(page, catalog, budget);
    if (const QString solution = QString::fromStdString(page.solution); !solution.isEmpty()) {
        answer.moments.push_back({Prose(solution, pictures)});
        answer.summary = Prose(answer.summary.markdown(), pictures).followedBy(solution);
    }
    if (!answer.moments.empty()) {
        section.exhibits.push_back(std::move(answer));
    }
    return section;
}

Prose proseOfStep(const Step& step) {
    QString markdown = escapedForMarkdown(translated(step.caption)) + "\n";
    for (const std::vector<Message>& row : step.table) {
        markdown += "\n|";
        for (const Message& cell : row) {
            markdown += " " + escapedForMarkdown(translated(cell)) + " |";
        }
        if (&row == &step.table.front()) {
            markdown += "\n|" + QString("---|").repeated(countOf(row));
        }
    }
    return Prose(markdown);
}

Section finishedSectionOf(const std::shared_ptr<const Chain>& chain, Budget& budget) {
    Stepper stepper(chain);
    stepper.goTo(stepper.lastPosition());
    const ShownView shown = showStep(stepper);
    const Message key = followedBy(msg("lesson", "This is the whole board."), keyOf(*chain));
    return {.text = Prose::plain(
                translated(followedBy(key, chain->whyNothingCarriesOver().value_or(Message())))),
            .formula = shown.formula,
            .board = shown.board,
            .exhibits = {strategyBySearch(
                {.game = chain->links.back().game, .board = chain->result(), .chain = chain},
                shown.board, budget)},
            .playable = documentOf(chain)};
}

void addScenes(std::vector<Scene>& scenes, Scene like, const Moment& moment, bool isWhole) {
    like.shots = moment.shots.empty() ? like.shots : moment.shots;
    for (const Prose& words : isWhole ? std::vector{moment.words} : moment.words.sentences()) {
        like.words = words;
        scenes.push_back(like);
        if (!like.shots.empty()) {
            like.shots = {like.shots.back()};
            like.shots.back().milliseconds = 0;
        }
    }
}

std::vector<Scene> scenesOfWords(const Section& section) {
    std::vector<Scene> scenes;
    for (const Prose& words : section.text.growingByParagraphs()) {
        scenes.push_back({section.title, words});
    }
    if (!section.question.isEmpty()) {
        scenes.push_back({section.title, section.text.followedBy(section.question)});
    }
    for (const Exhibit& answer : section.exhibits) {
        // The text makes room for the choices, but for its last paragraph, which asks.
        const QString asking =
            section.question.isEmpty() ? QString() : section.text.markdown().section("\n\n", -1);
        const Prose words = section.text.withMarkdown(asking)
                                .followedBy(section.question)
                                .followedBy("### " + answer.title)
                                .followedBy(answer.summary.markdown());
        scenes.push_back({.heading = section.title,
                          .words = section.question.isEmpty()
                                       ? section.text.followedBy(words.markdown())
                                       : words,
                          .isAnswer = true});
    }
    return scenes;
}

}  // namespace

QString questionOf(const LessonPage& page) {
    if (page.task == Task::Number || page.task == Task::Written) {
        return {};
    }
    QString markdown = "**" + escapedForMarkdown(translated(promptOf(page))) + "**";
    if (page.task == Task::Predict && page.view) {
        const Descriptor& game = page.view->game().descriptor();
        markdown +=
            " · " +
            escapedForMarkdown(translated(
                msg("lesson", "“%1” or “%2”?").arg(game.sides[0].wins).arg(game.sides[1].wins)));
    }
    for (int index = 0; page.task == Task::Choice && index < countOf(page.question.choices);
         ++index) {
        markdown += QString("  \n**%1:** ").arg(QChar('A' + index)) +
                    QString::fromStdString(page.question.choices[index]);
    }
    return markdown;
}

QString titleOf(const Lesson& lesson, int page) {
    const std::string& title = lesson.pages[page].title;
    return title.empty() ? translated(msg("lesson", "Page %1").arg(page + 1))
                         : QString::fromStdString(title);
}

QString titleOf(const Lesson& lesson) {
    return lesson.title.empty() ? translated(msg("lesson", "My lesson"))
                                : QString::fromStdString(lesson.title);
}

Lecture lectureOf(const Catalog& catalog, Lesson lesson) {
    const auto pictures = std::make_shared<const PictureFiles>(lesson.pictures);
    Lecture lecture{.title = titleOf(lesson),
                    .subtitle = QString::fromStdString(lesson.student.value_or("")),
                    .lesson = std::make_shared<const Lesson>(std::move(lesson))};
    for (int page = 0; page < countOf(lecture.lesson->pages); ++page) {
        lecture.sectionTitles << titleOf(*lecture.lesson, page);
    }
    lecture.section = [catalog, pictures, held = lecture.lesson](int index, Budget& budget) {
        return sectionOf(*held, index, catalog, pictures, budget);
    };
    return lecture;
}

Lecture lectureOf(const Catalog& catalog, std::shared_ptr<const Chain> chain) {
    const std::vector<StepGroup> groups = outlineOf(*chain);
    Lecture lecture{translated(chain->route->name), QString::fromStdString(chain->route->citation)};
    for (const StepGroup& group : groups) {
        lecture.sectionTitles << translated(group.title);
    }
    lecture.sectionTitles << translated(msg("lesson", "The finished board"));
    lecture.section = [catalog, groups, chain = std::move(chain), titles = lecture.sectionTitles](
                          int index, Budget& budget) {
        Section section;
        if (index == countOf(groups)) {
            section = finishedSectionOf(chain, budget);
        } else {
            Stepper stepper(chain);
            stepper.goTo(groups[index].first, groups[index].last);
            const ShownView shown = showStep(stepper);
            section = {.text = proseOfStep(stepper.step(stepper.steps()[groups[index].first - 1])),
                       .formula = shown.formula,
                       .board = shown.board};
            for (const int position : groups[index].introductions) {
                addPlaysOfStep(section, *chain, position, catalog, budget);
            }
        }
        section.title = titles[index];
        return section;
    };
    return lecture;
}

Lecture lectureOf(const Catalog& catalog, const Gadget& gadget) {
    const GadgetCaptions captions = captionsOf(gadget, catalog.libraryOf(*gadget.game));
    const std::string title = titleOf(gadget).toStdString();
    return lectureOf(
        catalog,
        Lesson{title,
               {{.title = title,
                 .text = asMarkdown(translated(captions.idea).toStdString()),
                 .view = LessonView{.document = documentOf(gadget), .mode = PageMode::Watch}}}});
}

std::vector<Scene> scenesOf(const Section& section) {
    Scene like{section.title, {}, {}, section.chart, section.formula};
    if (section.board) {
        like.shots = {*section.board};
    }
    std::vector<Scene> scenes;
    if (!section.board && !section.chart) {
        scenes = scenesOfWords(section);
        return scenes.empty() ? std::vector{like} : scenes;
    }
    addScenes(scenes, like, {section.text}, section.text.empty());
    const auto addQuestion = [&] {
        like.heading = section.title;
        addScenes(scenes, like, {Prose().followedBy(section.question)}, true);
    };
    const bool hasAnswer =
        !section.exhibits.empty() && section.exhibits.back().kind == Exhibit::Kind::Answer;
    for (const Exhibit& exhibit : section.exhibits) {
        if (exhibit.kind == Exhibit::Kind::Answer && !section.question.isEmpty()) {
            addQuestion();
        }
        like.heading = section.title + " · " + exhibit.title;
        like.formula = exhibit.formula ? exhibit.formula : section.formula;
        like.isAnswer = exhibit.kind == Exhibit::Kind::Answer;
        for (const Moment& moment : exhibit.moments) {
            Scene next = like;
            if (!scenes.back().shots.empty()) {
                next.shots = {scenes.back().shots.back()};
                next.shots.back().milliseconds = 0;
            }
            addScenes(scenes, next, moment, false);
        }
    }
    if (!hasAnswer && !section.question.isEmpty()) {
        addQuestion();
    }
    return scenes;
}

}  // namespace gadgetry
