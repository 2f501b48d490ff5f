#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/formula/formula_view.hpp"
#include "widgets/play/move_tree_view.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

class Playing : public Window {
protected:
    void openRoom() const {
        open("maze",
             position("maze", R"({"rows": ["....", ".#.."], "start": [0,0], "exit": [3,1]})"),
             Mode::Play);
    }

    /// No search of this maze ends.
    void startEndlessSearch() const {
        open("maze", reduce(boardOf(randomFormula(1, {60, 12, 3, 3})), "maze").result(),
             Mode::Draw);
        press("solve");
        ASSERT_EQ(textOf("verdict"), "Searching…");
    }

    void watch(const QString& card) const {
        press("watch", &find("card " + card));
        settle();
    }
};

TEST_F(Playing, KeysAndClicksWalkAndARefusalNamesItsRule) {
    openRoom();
    const Board before = drawing();
    key(Qt::Key_Right);
    key(Qt::Key_Down);
    EXPECT_EQ(played(), Line{"r"});
    EXPECT_THAT(textOf("playMessage"), HasSubstr("wall"));
    click(at(3, 1));
    settle();
    EXPECT_EQ(played().size(), 4);
    EXPECT_EQ(textOf("turn"), "Solved!");
    EXPECT_EQ(drawing(), before);
    EXPECT_FALSE(tab().isModified());
}

TEST_F(Playing, TakingBackMakesAVariationThatCanBeClicked) {
    openRoom();
    key(Qt::Key_Right);
    key(Qt::Key_Backspace);
    key(Qt::Key_Down);
    EXPECT_EQ(played(), Line{"d"});
    auto& tree = find<MoveTreeView>("moveTree");
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.placeOf(MoveNode(1)).center());
    EXPECT_EQ(played(), Line{"r"});
}

TEST_F(Playing, SolveAndHintNeverMoveAndReplayDoes) {
    openRoom();
    press("solve");
    settle();
    EXPECT_EQ(textOf("evidence"), "proved by search");
    EXPECT_THAT(textOf("check"), HasSubstr("replayed by the rules"));
    press("hint");
    settle();
    EXPECT_EQ(canvas().overlay().hint.size(), 4);
    EXPECT_TRUE(played().empty());
    press("replay");
    settle();
    EXPECT_EQ(textOf("turn"), "Solved!");
}

TEST_F(Playing, ALongFormulaAboveItsBoardSettlesOnOneHeight) {
    FormulaView& view = *new FormulaView(21);
    const Board board = boardOf(randomFormula(7, {8, 12}));
    view.setBoard(&board, &findGame("formula")->descriptor().palette);
    const std::unique_ptr<QScrollArea> area(scrolling(&view));
    area->show();
    for (int width = 300; width < 900; width += 7) {
        const int asked = view.heightForWidth(width);
        view.resize(width, asked);
        EXPECT_EQ(view.heightForWidth(width), asked);
        area->resize(width, asked - 1);
    }
}

TEST_F(Playing, StopAnswersUnknown) {
    startEndlessSearch();
    press("stop");
    settle();
    EXPECT_EQ(textOf("verdict"), "Unknown");
}

TEST_F(Playing, AnEditCancelsTheSearch) {
    startEndlessSearch();
    click(at(10, 1));
    EXPECT_FALSE(tab().engine().isBusy());
    EXPECT_EQ(textOf("verdict"), "No verdict yet");
}

TEST_F(Playing, ATabOrTheWindowClosesInMidSearch) {
    startEndlessSearch();
    key(Qt::Key_W, Qt::ControlModifier);
    EXPECT_EQ(window->currentTab(), nullptr);
    startEndlessSearch();
    EXPECT_TRUE(window->close());
}

TEST_F(Playing, MovesAreMarkedAndTheMarksCanBeHidden) {
    press("play", &find("card geography"));
    QTest::mouseClick(&find("marks"), Qt::LeftButton, {}, {6, 8});
    settle();
    const auto marks = [&] {
        std::vector<MoveMark> shown;
        for (const Target& target : canvas().overlay().targets) {
            shown.push_back(target.mark);
        }
        return shown;
    };
    EXPECT_EQ(marks(), (std::vector{MoveMark::Lost, MoveMark::Won}));
    QTest::mouseClick(&find("marks"), Qt::LeftButton, {}, {6, 8});
    EXPECT_EQ(marks(), (std::vector{MoveMark::Legal, MoveMark::Legal}));
}

TEST_F(Playing, TheEngineIsTheOpponentAndPunishesAMistake) {
    press("play", &find("card geography"));
    click(at("a"));
    settle();
    while (tab().session().match()->outcome() == Outcome::Open) {
        click(at(tab().session().match()->legalMoves().front()));
        settle();
    }
    EXPECT_THAT(textOf("turn"), HasSubstr("Second has won"));
}

TEST_F(Playing, AStrategyLeadsToItsPositionsAndIsSaved) {
    press("play", &find("card formula"));
    press("solve");
    settle();
    ExplanationRow* answer = find("strategy").findChildren<ExplanationRow*>().at(2);
    EXPECT_THAT(answer->text().toStdString(), HasSubstr("If ∀ sets x false, ∃ sets y false"));
    QTest::mouseClick(answer, Qt::LeftButton);
    settle();
    EXPECT_EQ(played(), (Line{"-1", "-2"}));

    const QString path = QString::fromStdString(folder.path("game.gadgetry"));
    ASSERT_TRUE(tab().saveTo(path));
    key(Qt::Key_W, Qt::ControlModifier);
    ASSERT_TRUE(window->openFile(path));
    settle();
    EXPECT_EQ(textOf("verdict"), "At the start: True: ∃ wins");
    EXPECT_EQ(played(), (Line{"-1", "-2"}));
}

TEST_F(Playing, AForgedSavedProofClaimsNothing) {
    const Board board = boardOf(parse("exists x: x"));
    window->openDocument(
        {.game = findGame("formula"),
         .board = board,
         .proof =
             SavedProof{
                 {}, std::make_shared<const Certificate>(QbfStrategy{Quantifier::Forall, {}, {}})}},
        Mode::Play);
    settle();
    EXPECT_EQ(textOf("verdict"), "Unknown");
    EXPECT_THAT(textOf("check"), HasSubstr("loses this play"));
}

TEST_F(Playing, TheFormulaGameIsPlayedOnTheFormula) {
    press("play", &find("card formula"));
    playBothSides();
    press("choice 1");
    press("choice -2");
    auto& formula = find<BoardView>("pane0");
    QTest::mouseClick(&formula, Qt::LeftButton, {}, placeOf(formula, ElementId::literal(1, 0)));
    QTest::mouseClick(&formula, Qt::LeftButton, {}, placeOf(formula, ElementId::literal(1, 1)));
    EXPECT_EQ(played(), (Line{"1", "-2", "c2", "2"}));
    EXPECT_EQ(textOf("turn"), "∀ has won.");
}

TEST_F(Playing, TheFormulaAndTheMazeAdvanceTogether) {
    watch("maze");
    key(Qt::Key_2, Qt::ControlModifier);
    const auto valueOf = [&](int variable) {
        return assignmentOf(*find<BoardView>("pane0").board()).value(Variable(variable));
    };
    click(at(11, 1));
    settle();
    EXPECT_EQ(valueOf(1), true);
    EXPECT_EQ(valueOf(2), std::nullopt);
    press("choice -2");
    settle();
    EXPECT_EQ(valueOf(2), false);
    press("hint");
    settle();
    EXPECT_THAT(textOf("playMessage"), HasSubstr("the engine takes over"));
    key(Qt::Key_Home);
    press("followSource");
    settle();
    EXPECT_EQ(textOf("turn"), "Solved!");
}

TEST_F(Playing, TheSourcesStrategyPlaysAChainAndSaysSo) {
    watch("geography");
    key(Qt::Key_2, Qt::ControlModifier);
    choose("firstPlayer", "Source's strategy");
    settle();
    EXPECT_THAT(textOf("playMessage"), HasSubstr("Carried over"));
    EXPECT_EQ(played().size(), 1);
    press("choice -2");
    settle();
    EXPECT_EQ(assignmentOf(*find<BoardView>("pane0").board()).value(Variable(2)), false);
    EXPECT_EQ(find<BoardView>("pane1").board()->stacks().size(), played().size() + 1);
}

}  // namespace
}  // namespace gadgetry::test
