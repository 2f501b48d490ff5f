#include "core/teaching/homework.hpp"

#include <algorithm>
#include <set>

#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/logic/formula.hpp"
#include "core/teaching/instances.hpp"
#include "core/teaching/symmetries.hpp"

namespace gadgetry {
namespace {

bool hasLosingMove(const Game& game, const Board& board) {
    Budget glance({.nodes = 20'000});
    const std::unique_ptr<Match> match = orRefuse(game.start(board, Depiction::On));
    const Outcome lost = winFor(opponent(match->toMove()));
    return std::ranges::any_of(match->offeredMoves(), [&](const std::string& move) {
        orRefuse(match->play(move));
        const Result<Verdict> verdict = game.solve(match->board(), {.certificate = false}, glance);
        match->undo();
        return verdict && verdict->outcome == lost;
    });
}

/// Whether the task can be done on a game's own position, and takes some thought.
bool isWorthPlaying(Task task, const Game& game, const Instance& instance) {
    constexpr int fewestMoves = 3;
    const Side mover = orRefuse(game.start(instance.board, Depiction::Off))->toMove();
    return instance.verdict.outcome == winFor(mover) &&
           countOf(instance.verdict.line) >= fewestMoves &&
           (task == Task::Win || hasLosingMove(game, instance.board));
}

bool hasBoardToVary(const LessonPage& page) {
    return page.variety != Variety::Same && (page.task == Task::Predict || isPlayed(page.task));
}

/// None if marks on the board, or moves made on it, would have to turn with it.
std::vector<Board> imagesFor(const LessonPage& page, Budget& budget) {
    if (!page.view || !hasBoardToVary(page) || page.view->derivation()) {
        return {};
    }
    const Document& drawn = page.view->document;
    const bool isBare = drawn.annotations.empty() && drawn.moves.current() == MoveNode();
    return isBare && !drawn.board.formula() ? likeImagesOf(*drawn.game, drawn.board, budget)
                                            : std::vector<Board>();
}

/// Nothing for a page whose board is not to be replaced.
std::optional<InstanceShape> shapeOf(const LessonPage& page, const LessonView& view) {
    constexpr int largestSize = 8;
    const bool isDrawing = !view.derivation() && !view.document.board.formula();
    if (!hasBoardToVary(page) || page.within || (isDrawing && page.variety != Variety::Fresh)) {
        return std::nullopt;
    }
    const std::optional<Derivation>& derivation = view.derivation();
    const Board& like = derivation ? derivation->source : view.document.board;
    const int size = like.formula() ? like.formula()->variableCount() : countOf(like.nodes());
    InstanceShape shape{&view.game(), nullptr, std::clamp(size, 2, largestSize)};
    if (!derivation) {
        return shape;
    }
    const bool isWalk = page.task == Task::Win && view.game().descriptor().isPuzzle();
    if (derivation->route->faulty || !derivation->variation.numbers.empty() ||
        !derivation->variation.standIns.empty() || (page.task != Task::Predict && !isWalk)) {
        return std::nullopt;
    }
    shape.game = &derivation->route->source();
    shape.route = derivation->route;
    return shape;
}

std::optional<LessonView> variedView(const LessonPage& page, std::uint64_t seed, Budget& budget) {
    const std::optional<InstanceShape> shape = page.view ? shapeOf(page, *page.view) : std::nullopt;
    if (!page.view || !shape) {
        return std::nullopt;
    }
    // Most formulas are passed over for being untidy, which costs no search.
    const int tries = shape->game->descriptor().board == BoardKind::Formula ? 4'000 : 60;
    // A coin decides a prediction, so that no answer is the safe guess.
    const bool wantsNo = page.task == Task::Predict && Random(seed).oneIn(2);
    for (int tried = 0; tried < tries; ++tried) {
        const std::optional<Instance> instance = drawInstance(
            *shape, digestOf(std::to_string(seed) + "/" + std::to_string(tried)), budget);
        if (!instance) {
            continue;
        }
        const bool fits = isPlayed(page.task) && shape->route == nullptr
                              ? isWorthPlaying(page.task, *shape->game, *instance)
                              : (instance->verdict.outcome == Outcome::SecondWins) == wantsNo;
        if (fits) {
            LessonView view{{shape->game, instance->board}, std::nullopt, page.view->mode};
            if (shape->route != nullptr) {
                view.reduction = Derivation{shape->route, instance->board};
            }
            return view;
        }
    }
    return std::nullopt;
}

void shuffleChoices(Question& question, std::uint64_t seed) {
    Random random(seed);
    for (int last = countOf(question.choices) - 1; last > 0; --last) {
        const int other = random.below(last + 1);
        std::swap(question.choices[last], question.choices[other]);
        if (question.rightChoice == last) {
            question.rightChoice = other;
        } else if (question.rightChoice == other) {
            question.rightChoice = last;
        }
    }
}

}  // namespace

Homework::Homework(Lesson lesson, Budget& budget) : lesson_(std::move(lesson)) {
    if (lesson_.student) {
        refuse(msg("homework",
                   "This is one student's assignment. Use the lesson that it was made from."));
    }
    if (std::ranges::count(lesson_.pages, Task::None, &LessonPage::task) ==
        countOf(lesson_.pages)) {
        refuse(msg("homework", "This lesson has no task or question."));
    }
    assignIds(lesson_);
    for (const LessonPage& page : lesson_.pages) {
        // Where fitting instances are rare, every student would cost a long and vain search.
        if (page.task == Task::Choice
                ? page.variety != Variety::Same
                : variedView(page, 1, budget) && variedView(page, 2, budget)) {
            varying_.try_emplace(page.id);
        } else if (std::vector<Board> images = imagesFor(page, budget); images.size() > 1) {
            varying_[page.id] = std::move(images);
        }
    }
}

LessonPage Homework::pageFor(const LessonPage& page, const std::string& student,
                             Budget& budget) const {
    LessonPage own = page;
    if (!varies(page)) {
        return own;
    }
    const std::uint64_t seed =
        digestOf(lesson_.id + "/" + std::to_string(page.id.value) + "/" + keyOfName(student));
    if (page.task == Task::Choice) {
        shuffleChoices(own.question, seed);
    } else if (const std::vector<Board>& images = varying_.at(page.id);
               page.view && !images.empty()) {
        own.view =
            LessonView{{page.view->document.game, images[Random(seed).below(countOf(images))]},
                       std::nullopt,
                       page.view->mode};
    } else if (std::optional<LessonView> view = variedView(page, seed, budget)) {
        own.view = std::move(view);
    }
    return own;
}

Lesson Homework::assignmentFor(const std::string& student, Budget& budget) const {
    Lesson assignment{lesson_.title, {}, lesson_.id, lesson_.pictures, student};
    for (const LessonPage& original : lesson_.pages) {
        LessonPage& page = assignment.pages.emplace_back(pageFor(original, student, budget));
        page.notes.clear();
        page.solution.clear();
        page.answer.reset();
        page.question = {page.question.choices};
        if (page.task == Task::None || !page.view) {
            continue;
        }
        // The teacher's own tries may still hang on the board.
        Document& document = page.view->document;
        MoveTree moves;
        moves.select(moves.addLine(MoveNode(), document.moves.lineTo(document.moves.current())));
        document.moves = std::move(moves);
        document.proof.reset();
        document.title.clear();
        page.tellsStrategy = false;
    }
    return assignment;
}

std::string keyOfName(std::string_view name) {
    const std::vector<std::string_view> words = wordsOf(name);
    return lowered(joined({words.begin(), words.end()}, " "));
}

std::vector<std::string> readStudents(std::string_view text) {
    std::vector<std::string> students;
    std::set<std::string> keys;
    for (LineReader lines(text); lines.next();) {
        const std::string name(trimmed(lines.line()));
        if (!keys.insert(keyOfName(name)).second) {
            refuse(msg("homework", "“%1” comes twice. Tell the two apart.").arg(excerpt(name)),
                   lines.where());
        }
        if (countOf(name) > longestName || countOf(students) == mostStudents) {
            refuse(msg("homework", "A class has at most %1 names, of at most %2 bytes each.")
                       .arg(mostStudents)
                       .arg(longestName),
                   lines.where());
        }
        students.push_back(name);
    }
    if (students.empty()) {
        refuse(msg("homework", "Give at least one student's name."));
    }
    return students;
}

std::vector<std::string> fileStemsFor(const std::vector<std::string>& students) {
    constexpr std::string_view forbidden = R"(/\:*?"<>|.)";
    std::vector<std::string> stems;
    std::set<std::string> taken;
    for (std::string stem : students) {
        std::ranges::replace_if(
            stem,
            [&](char letter) {
                return static_cast<unsigned char>(letter) < ' ' ||
                       forbidden.find(letter) != std::string_view::npos;
            },
            '_');
        std::string free = stem;
        for (int number = 2; !taken.insert(lowered(free)).second; ++number) {
            free = stem + " " + std::to_string(number);
        }
        stems.push_back(free);
    }
    return stems;
}

}  // namespace gadgetry
