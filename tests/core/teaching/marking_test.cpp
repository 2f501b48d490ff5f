#include "core/teaching/marking.hpp"

#include <gmock/gmock.h>

#include "core/teaching/exercises.hpp"
#include "core/teaching/instances.hpp"
#include "core/teaching/lesson_file.hpp"
#include "core/teaching/position_table.hpp"
#include "core/teaching/task_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/lessons.hpp"

namespace gadgetry::test {
namespace {

/// First wins by going to a, and loses by going to b.
LessonPage forkedGeography(Task task) {
    const Board board = position(
        "geography", R"({"nodes": [{"id":"s"}, {"id":"a"}, {"id":"b"}, {"id":"c"}, {"id":"d"}],
        "edges": [["s","a"], ["s","b"], ["b","c"], ["b","d"], ["d","a"]], "start": "s"})");
    return {.title = "P", .view = LessonView{{findGame("geography"), board}}, .task = task};
}

std::string faultOf(const LessonPage& page) {
    Budget unlimited;
    return faultOfTask(page, unlimited).english();
}

TEST(TaskPlay, AWinWithinManyMovesIsTheSolversWin) {
    const Game& game = *findGame("geography");
    std::set<Outcome> outcomes;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Board board = game.sample(seed);
        const Outcome outcome = solve("geography", board).outcome;
        const std::unique_ptr<Match> match = must(game.start(board, Depiction::Off));
        Budget unlimited;
        for (const Side side : {Side::First, Side::Second}) {
            EXPECT_EQ(winsWithin(*match, side, countOf(board.nodes()), unlimited),
                      outcome == winFor(side))
                << seed;
        }
        outcomes.insert(outcome);
    }
    EXPECT_EQ(outcomes.size(), 2);
}

TEST(TaskPlay, AWinInTwoIsNoWinInOneAndASlowMoveGetsItsReply) {
    const Document set = load(GADGETRY_SOURCE_DIR "/resources/examples/hive/1-win-in-two.gadgetry");
    LessonPage page{.title = "P", .view = LessonView{set}, .task = Task::WinningMove, .within = 1};
    EXPECT_THAT(faultOf(page), testing::HasSubstr("No move forces a win in 1"));
    page.within = 2;
    Budget unlimited;
    const Line right = solutionOf(page, set, unlimited);
    EXPECT_EQ(markResponse(page, {.moves = right}, Opponent::Unknown, unlimited).status,
              CheckStatus::Accepted);
    const CheckReport wrong = markResponse(page, {.moves = {matchOfTask(set)->legalMoves().back()}},
                                           Opponent::Unknown, unlimited);
    EXPECT_EQ(wrong.status, CheckStatus::Rejected);
    EXPECT_THAT(wrong.reason.english(), testing::StartsWith("Black's"));
}

TEST(Marking, AWinFromAFileMustNotBeTheOpponentsGift) {
    const LessonPage page = forkedGeography(Task::Win);
    const Response gift{.moves = {"b", "d", "a"}};
    Budget unlimited;
    EXPECT_EQ(markResponse(page, gift, Opponent::Witnessed, unlimited).status,
              CheckStatus::Accepted);
    EXPECT_EQ(markResponse(page, gift, Opponent::Unknown, unlimited).status, CheckStatus::Rejected);
    EXPECT_EQ(markResponse(page, {.moves = {"a"}}, Opponent::Unknown, unlimited).status,
              CheckStatus::Accepted);
    EXPECT_EQ(markResponse(page, {.moves = {"c"}}, Opponent::Unknown, unlimited).status,
              CheckStatus::Rejected);
    Budget none({.nodes = 0});
    EXPECT_EQ(markResponse(forkedGeography(Task::Predict), {.guess = Outcome::FirstWins},
                           Opponent::Unknown, none)
                  .status,
              CheckStatus::OutOfBudget);
}

TEST(Marking, ABrokenRouteIsNotBrokenByDrawingOnItsBoard) {
    const Lesson lesson = builtInLesson("doors");
    const LessonPage& page = lesson.pages[pageTitled(lesson, "Now break it")];
    Budget unlimited;
    Document walledUp = documentOf(page.view.value_or(LessonView()), unlimited);
    walledUp.board = position("maze", R"({"rows": [".#."], "start": [0,0], "exit": [2,0]})");
    EXPECT_EQ(markResponse(page, {.drawing = walledUp}, Opponent::Unknown, unlimited).status,
              CheckStatus::Rejected);
}

TEST(Marking, ATaskThatCannotBeDoneIsNamed) {
    using testing::HasSubstr;
    EXPECT_EQ(faultOf(forkedGeography(Task::Win)), "");
    const Board shut = position("maze", R"({"rows": ["..#."], "start": [0,0], "exit": [3,0]})");
    EXPECT_THAT(
        faultOf({.title = "P", .view = LessonView{{findGame("maze"), shut}}, .task = Task::Win}),
        HasSubstr("no solution"));
    const LessonView sound{documentOf(*findGadget("maze/valve"))};
    const LessonView broken{documentOf(*findGadget("maze/valve-broken"))};
    EXPECT_THAT(faultOf({.title = "P", .view = sound, .task = Task::Repair}),
                HasSubstr("done already"));
    EXPECT_THAT(faultOf({.title = "P", .view = broken, .task = Task::Repair, .answer = broken}),
                HasSubstr("does not do it"));
    EXPECT_THAT(faultOf({.title = "P", .task = Task::Choice, .question = {{"a"}, 0}}),
                HasSubstr("two answers"));
    EXPECT_THAT(faultOf({.title = "P", .task = Task::Choice, .question = {{"a", "b"}}}),
                HasSubstr("no right answer"));
    EXPECT_THAT(faultOf({.title = "P", .task = Task::Number}), HasSubstr("no right answer"));
}

/// A small number of nodes stands for the two seconds that a student is to wait at most.
void expectEveryFirstMoveSettled(const LessonPage& page) {
    Budget unlimited;
    const Document set = documentOf(page.view.value_or(LessonView()), unlimited);
    std::set<CheckStatus> marks;
    for (const std::string& move : matchOfTask(set)->legalMoves()) {
        Budget brief({.nodes = 20'000});
        marks.insert(markResponse(page, {.moves = {move}}, Opponent::Witnessed, brief).status);
    }
    EXPECT_THAT(marks, testing::ElementsAre(CheckStatus::Accepted, CheckStatus::Rejected));
}

TEST(BuiltInLessons, EveryTaskCanBeDoneAndEveryWrongMoveIsRefutedAtOnce) {
    int tasks = 0;
    for (const auto& [path, text] : resourcesUnder(builtInResources(), "lessons/")) {
        for (const LessonPage& page : must(readLesson(builtInCatalog(), text)).pages) {
            SCOPED_TRACE(path + ": " + page.title);
            EXPECT_EQ(faultOf(page), "");
            tasks += page.task == Task::None ? 0 : 1;
            if (page.task == Task::WinningMove) {
                expectEveryFirstMoveSettled(page);
            }
        }
    }
    EXPECT_GT(tasks, 40);
}

TEST(BuiltInLessons, EachProofShowsAYesAndThenANo) {
    Budget unlimited;
    for (const char* id :
         {"reduction", "doors", "spiders", "snowman", "hive", "tumbleweed", "metatheorems"}) {
        std::vector<Outcome> outcomes;
        for (const LessonPage& page : builtInLesson(id).pages) {
            if (page.tellsStrategy && page.view) {
                outcomes.push_back(predictionOf(*page.view, unlimited).outcome);
            }
        }
        EXPECT_THAT(outcomes, testing::ElementsAre(Outcome::FirstWins, Outcome::SecondWins)) << id;
    }
}

TEST(BuiltInLessons, TheirCountsAreThoseOfTheBoards) {
    const auto built = [](const std::string& id) {
        Budget unlimited;
        const Lesson lesson = builtInLesson(id);
        return documentOf(lesson.pages[pageTitled(lesson, "The idea")].view.value_or(LessonView()),
                          unlimited)
            .board;
    };
    EXPECT_EQ(built("reduction").nodes().size(), 19);
    EXPECT_EQ(built("doors").extent(), (Extent{6 + 8 + 2 * 4 + 4 + 5, 9}));
    EXPECT_EQ(built("hive").stacks().size(), 3938);
}

TEST(PositionTables, EveryStoredMoveLeadsWhereTheRulesSay) {
    for (const char* id : {"maze", "geography", "spiders", "ncl"}) {
        const Game& game = *findGame(id);
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Budget unlimited;
            const PositionTable table =
                tabulate({&game, game.sample(seed)}, {.mostPositions = 40}, unlimited);
            EXPECT_LE(table.size(), 40);
            for (const TablePosition& from : table) {
                const std::unique_ptr<Match> match = must(game.start(from.board, Depiction::On));
                EXPECT_EQ(match->outcome(), from.outcome);
                if (from.toMove == table.front().toMove && from.outcome == Outcome::Open) {
                    EXPECT_EQ(from.moves.size(), match->options().size());
                }
                for (const TableMove& move : from.moves) {
                    must(match->play(move.option.text));
                    EXPECT_TRUE(
                        !move.to ||
                        must(game.start(table[move.to->value].board, Depiction::Off))->key() ==
                            must(game.start(match->board(), Depiction::Off))->key())
                        << id << " " << seed;
                    match->undo();
                }
            }
        }
    }
}

TEST(Exercises, AFormulaIsTidyOnlyWithoutTrivialOrRepeatedClauses) {
    EXPECT_TRUE(isTidy(parse("forall x exists y: (x | !y) & (!x | y)")));
    for (const char* untidy : {"exists x y: (x | y) & (y | x)", "exists x y: (x | !x) & (x | y)",
                               "exists x y z: (x | y) & (x | y | z)", "exists x y: !x & (x | y)",
                               "exists x y z: (x | y) & (!x | y)"}) {
        EXPECT_FALSE(isTidy(parse(untidy))) << untidy;
    }
}

TEST(Exercises, AWorksheetMixesItsKindsAndItsAnswers) {
    const Route& route = *findRoute("formula", "maze", "plates");
    Budget unlimited;
    std::map<Exercise::Kind, int> kinds;
    std::map<Outcome, int> outcomes;
    for (const Exercise& exercise :
         makeExercises(builtInCatalog(), route.target(), &route, 5, 6, unlimited)) {
        ++kinds[exercise.kind];
        ++outcomes[exercise.outcome];
        if (exercise.kind == Exercise::Kind::FindBroken) {
            EXPECT_NE(exercise.gadgets[0]->design.broken, exercise.gadgets[1]->design.broken);
        } else {
            EXPECT_TRUE(isTidy(*exercise.position.chain->source().formula()));
            EXPECT_EQ(solve("maze", exercise.position.board).outcome, exercise.outcome);
        }
    }
    EXPECT_THAT(kinds,
                testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, 2))));
    EXPECT_EQ(outcomes[Outcome::FirstWins], 2);
}

}  // namespace
}  // namespace gadgetry::test
